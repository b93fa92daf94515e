import { traitsOf } from '@papayoo/engine';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { type Named, request, useMe, useQuery } from '../../api';
import type { Game } from '../../game';
import { ReportablePlayerDocument, TakeDownImportDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Choice, DialogButton, Form, Row, SelectField, useForm, usePlayerName } from '../../ui';
import { BlockButton } from './blocks';
import { ReportForm } from './report-form';
import { safetyMessages } from './safety-messages';

const isAccount = ({ isBot, isErased, isImported }: Named) => !isBot && !isErased && !isImported;

export function ProfileSafety({ playerId }: { playerId: string }) {
  const t = useText(safetyMessages);
  const { me } = useMe();
  const player = useQuery(ReportablePlayerDocument, me && me.id !== playerId ? { playerId } : null).data?.profile
    ?.player;
  if (!player || !isAccount(player)) return null;
  return (
    <Row>
      <BlockButton player={player} />
      <DialogButton icon="flag" label={t('reportName')}>
        {() => <ReportForm about={{ kind: 'NAME', playerId }} />}
      </DialogButton>
    </Row>
  );
}

/** Offers everyone who has sat at the table, since whoever was rude may have left. */
export function TableSafety({ game }: { game: Game }) {
  const t = useText(safetyMessages);
  const { me } = useMe();
  const others = [...game.players.values()].filter((player) => isAccount(player) && player.id !== me?.id);
  if (!me || !game.players.has(me.id) || others.length === 0) return null;
  return (
    <DialogButton icon="flag" label={t('blockOrReport')}>
      {() => <BlockOrReport gameId={game.id} others={others} />}
    </DialogButton>
  );
}

function BlockOrReport({ gameId, others }: { gameId: string; others: readonly Named[] }) {
  const t = useText(safetyMessages);
  const nameOf = usePlayerName();
  const [playerId, setPlayerId] = useState(others.length === 1 ? (others[0]?.id ?? '') : '');
  const [kind, setKind] = useState<'CHAT' | 'NAME'>('CHAT');
  const player = others.find(({ id }) => id === playerId);
  const options = (['CHAT', 'NAME'] as const).map((value) => ({ value, label: t(value) }));
  return (
    <>
      <SelectField label={t('who')} value={playerId} onChange={({ target }) => setPlayerId(target.value)}>
        <option value="">{t('choose')}</option>
        {others.map((each) => (
          <option key={each.id} value={each.id}>
            {nameOf(each)}
          </option>
        ))}
      </SelectField>
      {player && (
        <>
          <p className="muted">{t('aboutBlocks')}</p>
          <Row>
            <BlockButton player={player} />
          </Row>
          <Choice label={t('reportWhat')} value={kind} options={options} onChange={setKind} />
          <ReportForm key={kind + playerId} about={{ kind, playerId, gameId }} />
        </>
      )}
    </>
  );
}

/** Beside someone's note, or beside their name in a room's list of people. */
export function WordsSafety({ game, author, room }: { game: Game; author: Named; room?: string }) {
  const t = useText(safetyMessages);
  const name = usePlayerName()(author);
  const about = { playerId: author.id, gameId: game.id, inviteCode: game.inviteCode };
  return (
    <DialogButton icon="flag" iconOnly label={t('blockOrReportNamed', { name })}>
      {() => (
        // The report comes first: blocking hides the note, and this dialog with it.
        <>
          <h3>{t(room === undefined ? 'reportNotes' : 'reportChat')}</h3>
          <ReportForm about={room === undefined ? { ...about, kind: 'NOTE' } : { ...about, kind: 'CHAT', room }} />
          <p className="muted">{t('aboutBlocks')}</p>
          <Row>
            <BlockButton player={author} />
          </Row>
        </>
      )}
    </DialogButton>
  );
}

export function ImportSafety({ game }: { game: Game }) {
  const t = useText(safetyMessages);
  const router = useRouter();
  const { me } = useMe();
  const { id: gameId, inviteCode, latest } = game;
  const takeDown = useForm(() => request(TakeDownImportDocument, { gameId }).then(() => router.replace('/games/')));
  if (!me || !traitsOf(latest.setup).transcribed) return null;
  if (me.id !== latest.setup.creator && me.role === 'PLAYER') {
    return (
      <DialogButton icon="flag" label={t('report')}>
        {() => <ReportForm about={{ kind: 'IMPORT', gameId, inviteCode }} />}
      </DialogButton>
    );
  }
  return (
    <DialogButton icon="trash" label={t('takeDown')}>
      {() => (
        <Form action={takeDown} submit={t('confirmTakeDown')} variant="danger">
          <p>{t('aboutTakeDown')}</p>
        </Form>
      )}
    </DialogButton>
  );
}
