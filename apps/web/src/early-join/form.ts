import { ApiError } from '@papayoo/client';
import { isolated } from '../felt/seat-names';
import type { Draft } from '../game/early-join';
import { currentLanguage } from '../language/language';
import type { Stored } from '../storage/stored';
import { joinMessages } from '../table/join-messages';
import button from '../ui/button.module.css';
import { classes } from '../ui/classes';
import field from '../ui/field.module.css';
import page from '../ui/page.module.css';
import styles from './form.module.css';

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

interface Names {
  readonly host: string | null;
  readonly me: string | null;
  readonly suggested: string;
}

/** A form that was replaced under a finger would lose the tap, or the word being typed. */
const IN_USE_MS = 1500;

/** The app has words for every refusal. These few are what fits in the page. */
function causeOf(error: unknown) {
  if (!(error instanceof ApiError) || error.isUnsettled) return 'unreachable';
  if (error.code === 'GAME_FULL') return 'full';
  return error.code === 'BAD_USER_INPUT' ? 'badName' : 'refused';
}

function signInLink(message: string): HTMLElement {
  const href = `/account/?${new URLSearchParams({ next: location.pathname + location.search }).toString()}`;
  return element('a', { href }, message.replace(/<\/?link>/g, ''));
}

/** The waiting room's `JoinForm`, drawn without React. `join` is given a newcomer's name. */
export function showForm(names: Names, busy: Stored<boolean>, join: (name: string | null) => Promise<void>) {
  const language = currentLanguage();
  const words = joinMessages[language];
  const naming = (message: string, name: string) => message.replace('{name}', () => isolated(name));
  const { suggested } = names;
  const input = element('input', {
    className: classes(field.control),
    dir: 'auto',
    placeholder: suggested,
    autocomplete: 'nickname' as AutoFill,
  });
  const label = element('label', { className: classes(field.field) });
  label.append(element('span', { className: classes(field.label) }, words.name), input);
  const submit = element('button', { type: 'submit', className: classes(button.button, button.primary) }, words.join);
  const spinner = element('span', { className: classes(button.spinner) });
  const alert = element('p', { role: 'alert', className: classes(styles.alert) });
  const form = element(
    'form',
    { className: classes(page.stack, page.panel) },
    names.me === null ? label : element('p', {}, naming(words.joinAs, names.me)),
    element('div', { className: classes(page.row) }, submit, names.me === null ? signInLink(words.haveAccount) : ''),
  );
  const title = element('h1', {}, names.host === null ? words.untitled : naming(words.title, names.host));
  const main = element(
    'main',
    { id: 'early-join', lang: language, className: classes(page.page, styles.earlyJoin) },
    title,
    form,
  );
  document.body.append(main);

  let pressed = false;
  let failed = false;
  let idle: number | undefined;
  function use({ target }: Event) {
    if (pressed || !(target instanceof Node && form.contains(target))) return;
    busy.set(true);
    clearTimeout(idle);
    idle = window.setTimeout(() => busy.set(false), IN_USE_MS);
  }
  // On the window, to come before React, which draws the app at once if it hears of one of these.
  for (const type of ['pointerdown', 'click', 'keydown', 'input', 'submit']) addEventListener(type, use, true);

  // The app must not send again a name that is being changed.
  input.oninput = () => (failed = false);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (pressed) return;
    [pressed, failed] = [true, false];
    alert.remove();
    clearTimeout(idle);
    submit.setAttribute('aria-disabled', 'true');
    submit.prepend(spinner);
    void join(names.me === null ? input.value.trim() || suggested : null)
      .catch((error: unknown) => {
        [pressed, failed] = [false, true];
        spinner.remove();
        submit.removeAttribute('aria-disabled');
        alert.textContent = words[causeOf(error)];
        form.append(alert);
      })
      .then(() => busy.set(false));
  };

  let draft: Draft | undefined;
  return {
    close(): Draft {
      draft ??= { name: input.value, focused: document.activeElement === input, failed };
      main.remove();
      return draft;
    },
  };
}
