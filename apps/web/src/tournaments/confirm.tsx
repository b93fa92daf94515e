import { useAction } from '../api';
import { Button, DialogButton, ErrorNotice, type IconName, Stack } from '../ui';

interface ConfirmProps {
  readonly icon: IconName;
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

/** For what changes the evening for the whole room. */
export const Confirm = ({ icon, act, ...rest }: ConfirmProps) => (
  <DialogButton icon={icon} label={rest.label}>
    {(close) => <Question {...rest} act={() => act().then(close)} />}
  </DialogButton>
);
