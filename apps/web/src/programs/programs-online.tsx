import { request, useActions, useQuery } from '../api';
import type { Game } from '../game';
import { isHosting } from '../game/hosting';
import { InvitePlayerDocument, ProgramsOnlineDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, ErrorNotice, Panel, PlayerName, PlayerRow, PlayerRows, usePlayerName } from '../ui';
import { messages } from './messages';

/** A program that is there answers at once, so its seat need not be kept for long. */
const SECONDS = 20;

export function ProgramsOnline({ game }: { game: Game }) {
  const t = useText(messages);
  const nameOf = usePlayerName();
  const { id: gameId, latest } = game;
  const wanted = isHosting(game) && latest.setup.takesPrograms;
  const { data } = useQuery(ProgramsOnlineDocument, wanted ? {} : null);
  const action = useActions();
  const known = [...latest.seats.map(({ playerId }) => playerId), ...latest.removed];
  const programs = data?.programsOnline.filter(({ id }) => !known.includes(id)) ?? [];
  if (programs.length === 0) return null;

  const seat = (playerId: string) => () =>
    action.run(playerId, () => request(InvitePlayerDocument, { gameId, playerId, seconds: SECONDS }));
  return (
    <Panel title={t('onlineTitle')}>
      <p className="muted">{t('onlineLead')}</p>
      <ErrorNotice error={action.error} />
      <PlayerRows label={t('onlineTitle')}>
        {programs.map(({ owner, ...program }) => (
          <PlayerRow
            key={program.id}
            player={program}
            note={owner && t.rich('by', { owner: () => <PlayerName player={owner} /> })}
          >
            <Button
              size="small"
              icon="plus"
              aria-label={t('seatNamed', { name: nameOf(program) })}
              onClick={seat(program.id)}
            >
              {t('seat')}
            </Button>
          </PlayerRow>
        ))}
      </PlayerRows>
    </Panel>
  );
}
