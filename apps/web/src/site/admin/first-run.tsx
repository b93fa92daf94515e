import { type ReactNode, useState } from 'react';
import { Register } from '../../account/identity';
import { useQuery } from '../../api';
import { FirstRunDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Badge, Button, Dialog, Panel } from '../../ui';
import styles from '../site.module.css';
import { messages } from './messages';
import { SaveKey } from './save-key';
import { SignUp } from './sign-up';
import { TextsForm } from './texts-form';

const STEPS = ['accountSecured', 'siteNamed', 'legalNoticeWritten', 'keySaved', 'membersInvited'] as const;
type Step = (typeof STEPS)[number];

const FORMS: Record<Step, (close: () => void) => ReactNode> = {
  accountSecured: (close) => <Register onDone={close} />,
  siteNamed: (close) => <TextsForm fields={['name', 'contact']} required={['name', 'contact']} onDone={close} />,
  legalNoticeWritten: (close) => <TextsForm legal required={['publisher', 'hostedBy']} onDone={close} />,
  keySaved: (close) => <SaveKey onDone={close} />,
  membersInvited: () => <SignUp />,
};

export function FirstRun() {
  const t = useText(messages);
  const state = useQuery(FirstRunDocument, {}).data?.firstRun;
  const [open, setOpen] = useState<Step | null>(null);
  const close = () => setOpen(null);
  const done = STEPS.filter((step) => state?.[step]).length;

  // The dialog outlives the list, since the last step shows a link that cannot be shown again.
  return (
    <>
      {state && done < STEPS.length && (
        <Panel title={t('firstRun')} className={styles.whole}>
          <p className="muted">{t('firstRunLead', { done, all: STEPS.length })}</p>
          <ol className={styles.lines}>
            {STEPS.map((step) => (
              <li key={step}>
                {state[step] ? (
                  <>
                    <Badge tone="good" icon="check">
                      {t('done')}
                    </Badge>
                    <span className={styles.grow}>{t(step)}</span>
                  </>
                ) : (
                  <>
                    <Button
                      variant={step === STEPS.find((each) => !state[each]) ? 'primary' : 'secondary'}
                      aria-haspopup="dialog"
                      onClick={() => setOpen(step)}
                    >
                      {t(step)}
                    </Button>
                    <span className={styles.grow}>{t(`${step}Why`)}</span>
                  </>
                )}
              </li>
            ))}
          </ol>
        </Panel>
      )}
      <Dialog open={open !== null} onClose={close} title={open && t(open)}>
        {open && FORMS[open](close)}
      </Dialog>
    </>
  );
}
