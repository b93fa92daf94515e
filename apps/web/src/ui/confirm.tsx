import { useAction } from '../api';
import { Button } from './button';
import { DialogButton } from './dialog-button';
import type { IconName } from './icon';
import { ErrorNotice } from './notice';
import { Stack } from './page';

interface ConfirmProps {
  readonly icon: IconName;
  readonly iconOnly?: boolean;
  readonly label: string;
  /** What it will do. */
  readonly children: string;
  readonly act: () => Promise<unknown>;
}

function Question({ label, children, act }: Omit<ConfirmProps, 'icon'>) {
  const action = useAction(act);
  return (
    <Stack>
      <p>{children}</p>
      <ErrorNotice error={action.error} />
      <Button variant="primary" busy={action.pending} onClick={() => action.run()}>
        {label}
      </Button>
    </Stack>
  );
}

/** For what changes things for other people too. */
export const Confirm = ({ icon, iconOnly = false, act, ...rest }: ConfirmProps) => (
  <DialogButton icon={icon} iconOnly={iconOnly} label={rest.label}>
    {(close) => <Question {...rest} act={() => act().then(close)} />}
  </DialogButton>
);
