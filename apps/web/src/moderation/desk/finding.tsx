import type { ReactNode } from 'react';
import type { Finding } from '../../generated/graphql';
import { Notice } from '../../ui';

/** Green is only for what was checked and not found. */
const TONES = { FOUND: 'danger', NOT_FOUND: 'good', CANNOT_TELL: 'warning' } as const;

export const FindingNotice = ({
  finding,
  title,
  children,
}: {
  finding: Finding;
  title: string;
  children: ReactNode;
}) => (
  <Notice tone={TONES[finding]}>
    <strong>{title}</strong>
    <p>{children}</p>
  </Notice>
);
