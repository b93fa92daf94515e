import { type ReactNode, Suspense, useState } from 'react';
import { Button, IconButton } from './button';
import { Dialog } from './dialog';
import type { IconName } from './icon';
import { Loading } from './notice';

interface DialogButtonProps {
  icon: IconName;
  label: string;
  /** The label is only a tooltip and an accessible name. */
  iconOnly?: boolean;
  primary?: boolean;
  size?: 'small' | 'normal';
  className?: string | undefined;
  /** Called only once the dialog is open, so what it renders may be loaded lazily. */
  children: (close: () => void) => ReactNode;
}

export function DialogButton({
  icon,
  label,
  iconOnly,
  primary,
  size = 'small',
  className,
  children,
}: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const button = { icon, className, size, 'aria-haspopup': 'dialog', onClick: () => setOpen(true) } as const;
  return (
    <>
      {iconOnly ? (
        <IconButton {...button} label={label} />
      ) : (
        <Button {...button} variant={primary ? 'primary' : 'secondary'}>
          {label}
        </Button>
      )}
      <Dialog open={open} onClose={close} title={label}>
        <Suspense fallback={<Loading />}>{open && children(close)}</Suspense>
      </Dialog>
    </>
  );
}
