import type { Seat } from '@papayoo/engine';
import { useState } from 'react';
import { command, type Me, request, useAction } from '../api';
import { updateMe } from '../api/session';
import { isolated } from '../felt';
import type { Game } from '../game';
import { FreeSeatDocument, RenameDocument, RenewTableInviteDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, Checkbox, Dialog, ErrorNotice, Form, IconButton, TextField, useForm } from '../ui';
import { joinMessages } from './join-messages';
import { roomMessages } from './room-messages';

export function RenameButton({ me }: { me: Me }) {
  const t = useText(roomMessages);
  const join = useText(joinMessages);
  const [open, setOpen] = useState(false);
  const rename = useForm(async (field) => {
    updateMe((await request(RenameDocument, { name: field('name') })).rename);
    setOpen(false);
  });
  return (
    <>
      <Button variant="felt" icon="edit" size="small" aria-label={t('renameMine')} onClick={() => setOpen(true)}>
        {t('renameShort')}
      </Button>
      <Dialog open={open} title={t('renameMine')} onClose={() => setOpen(false)}>
        <Form action={rename} submit={t('save')}>
          <TextField name="name" label={join('name')} defaultValue={me.name} autoComplete="nickname" required />
        </Form>
      </Dialog>
    </>
  );
}

/** A bot goes at once, since another can be added. A person cannot come back, so the host is asked first. */
export function RemoveButton({ game: { id: gameId, latest, players }, seat }: { game: Game; seat: Seat }) {
  const t = useText(roomMessages);
  const [open, setOpen] = useState(false);
  const name = isolated(players.get(seat.playerId ?? '')?.name);
  const free = () => command(FreeSeatDocument, (commandId) => ({ gameId, seat: seat.number, commandId }));
  const removeBot = useAction(free);
  const remove = useForm(async (field) => {
    // The link first: this dialog goes with the seat, and could not tell of a failure after it.
    if (field('renew')) await request(RenewTableInviteDocument, { gameId });
    await free();
  });
  const onClick = () => (seat.bot ? removeBot.run() : setOpen(true));
  return (
    <>
      <IconButton icon="close" size="small" label={t('remove', { name })} onClick={onClick} />
      <Dialog open={removeBot.error !== null} title={t('remove', { name })} onClose={removeBot.reset}>
        <ErrorNotice error={removeBot.error} />
      </Dialog>
      <Dialog open={open} title={t('removeTitle', { name })} onClose={() => setOpen(false)}>
        <Form action={remove} submit={t('removeForGood')} variant="danger">
          <p>{t('removeText')}</p>
          {latest.setup.visibility === 'PRIVATE' && <Checkbox name="renew" label={t('removeRenews')} defaultChecked />}
        </Form>
      </Dialog>
    </>
  );
}
