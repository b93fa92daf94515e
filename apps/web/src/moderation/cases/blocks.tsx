import { invalidate, type Named, request, useAction, useQuery } from '../../api';
import { BlockedPlayersDocument, BlockPlayerDocument, UnblockPlayerDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Button, ButtonLink, ErrorNotice, Panel, PlayerName, Row, usePlayerName } from '../../ui';
import { safetyMessages } from './safety-messages';

export function BlockButton({ player }: { player: Named }) {
  const t = useText(safetyMessages);
  const name = usePlayerName()(player);
  const { data } = useQuery(BlockedPlayersDocument, {});
  const isBlocked = data?.blockedPlayers.some(({ id }) => id === player.id) ?? false;
  const toggle = useAction(async () => {
    const variables = { playerId: player.id };
    await (isBlocked ? request(UnblockPlayerDocument, variables) : request(BlockPlayerDocument, variables));
    invalidate(BlockedPlayersDocument);
  });
  return (
    <>
      <Button
        size="small"
        icon={isBlocked ? 'sound' : 'lock'}
        busy={toggle.pending || !data}
        aria-label={t(isBlocked ? 'unblockNamed' : 'blockNamed', { name })}
        // The second half of a double tap would undo the first.
        onClick={({ detail }) => detail < 2 && toggle.run()}
      >
        {t(isBlocked ? 'unblock' : 'block')}
      </Button>
      <ErrorNotice error={toggle.error} />
    </>
  );
}

/** For the account's page. */
export function BlockList() {
  const t = useText(safetyMessages);
  const { data, error } = useQuery(BlockedPlayersDocument, {});
  return (
    <Panel title={t('blocked')}>
      <p className="muted">{t(data?.blockedPlayers.length === 0 ? 'nobodyBlocked' : 'aboutBlocks')}</p>
      {data?.blockedPlayers.map((player) => (
        <Row key={player.id}>
          <PlayerName player={player} link />
          <BlockButton player={player} />
        </Row>
      ))}
      <ErrorNotice error={error} />
      <Row>
        <ButtonLink href="/cases/" size="small" icon="scales">
          {t('myReports')}
        </ButtonLink>
      </Row>
    </Panel>
  );
}
