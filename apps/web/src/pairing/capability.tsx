import { defineMessages, useText } from '../language';
import { type Capability, MenuLink } from '../slots';
import { lazyPart } from '../ui';
import { refusals } from './refusal-messages';

const messages = defineMessages({ en: { playNow: 'Play now' }, fr: { playNow: 'Jouer maintenant' } });

const Menu = () => <MenuLink href="/queue/">{useText(messages)('playNow')}</MenuLink>;

export const pairing: Capability = { menuPlay: Menu, withOthers: lazyPart(() => import('./play-now')), refusals };
