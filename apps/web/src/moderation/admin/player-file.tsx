import { useState } from 'react';
import { request, useActions } from '../../api';
import {
  type AdminFileFragment,
  CreateResetLinkDocument,
  LiftSuspensionDocument,
  RenamePlayerDocument,
  type Role,
  SetRoleDocument,
  SuspendPlayerDocument,
} from '../../generated/graphql';
import { useText } from '../../language';
import { Button, Choice, ErrorNotice, Form, Notice, Stack, TextField, useDateTime, useForm } from '../../ui';
import styles from './admin.module.css';
import { LinkMaker } from './link-maker';
import { messages } from './messages';
import { TableLine } from './table-line';

const ROLES: readonly Role[] = ['PLAYER', 'MODERATOR', 'ADMIN'];

/** All that an admin can do to one account. */
export function PlayerFile({ file, onChange }: { file: AdminFileFragment; onChange: () => void }) {
  const t = useText(messages);
  const dateTime = useDateTime();
  const { player, suspendedUntil, suspensions, openTables } = file;
  const playerId = player.id;
  const actions = useActions();
  const act = (name: string, send: () => Promise<unknown>) => actions.run(name, () => send().then(onChange));
  const [chosen, setChosen] = useState<Role | null>(null);
  const role = chosen ?? player.role;
  const giveRole = useForm(() => request(SetRoleDocument, { playerId, role }).then(onChange));
  const rename = useForm((field) => request(RenamePlayerDocument, { playerId, name: field('name') }).then(onChange));
  const suspend = useForm((field) =>
    request(SuspendPlayerDocument, { playerId, hours: 24 * Number(field('days')), reason: field('reason') }).then(
      onChange,
    ),
  );
  const lift = (
    <Button size="small" onClick={() => act('lift', () => request(LiftSuspensionDocument, { playerId }))}>
      {t('lift')}
    </Button>
  );

  return (
    <Stack>
      <Choice
        label={t('role')}
        value={role}
        options={ROLES.map((value) => ({ value, label: t(value) }))}
        onChange={setChosen}
      />
      {role !== player.role && (
        <Form action={giveRole} submit={t(`make${role}`)} variant={role === 'ADMIN' ? 'danger' : 'primary'}>
          <p>{t(`about${role}`)}</p>
        </Form>
      )}
      <ErrorNotice error={actions.error} />
      <Form action={rename} submit={t('rename')} variant="secondary">
        <TextField label={t('name')} help={t('nameHelp')} name="name" defaultValue={player.name} required />
      </Form>
      {suspendedUntil ? (
        <Notice tone="warning" action={lift}>
          {t('suspendedUntil', { until: dateTime(suspendedUntil) })} <bdi>{suspensions.at(-1)?.reason}</bdi>
        </Notice>
      ) : (
        <Form action={suspend} submit={t('suspend')} variant="danger">
          <TextField label={t('days')} name="days" type="number" min={1} max={3650} defaultValue={7} required />
          <TextField label={t('reason')} name="reason" required maxLength={4000} />
        </Form>
      )}
      <LinkMaker
        label={t(player.handle === null ? 'guestLink' : 'resetLink')}
        make={() => request(CreateResetLinkDocument, { playerId })}
      />
      {openTables.length > 0 && <h3>{t('tables')}</h3>}
      <ul className={styles.tables}>
        {openTables.map((table) => (
          <TableLine key={table.id} table={table} />
        ))}
      </ul>
    </Stack>
  );
}
