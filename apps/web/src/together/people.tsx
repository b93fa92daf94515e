import { useRouter } from 'next/navigation';
import { command, type Named, useAction, useMe } from '../api';
import { addressOf, type Game, gamePath } from '../game';
import { LinkField } from '../game-page/link-field';
import { LeaveSharedReplayDocument } from '../generated/graphql';
import { useText } from '../language';
import { Slot } from '../slots';
import { useMoment } from '../studio/moment';
import {
  Badge,
  Button,
  DialogButton,
  ErrorNotice,
  Form,
  PlayerName,
  Row,
  TextField,
  useForm,
  usePlayerName,
} from '../ui';
import { replayPath } from './links';
import { messages } from './messages';
import styles from './together.module.css';
import { usePanelsInSight } from './use-panels-in-sight';
import type { SharedReplay } from './use-shared-replay';

interface PeopleProps {
  game: Game;
  shared: SharedReplay;
}

/** Who is there, the link that brings others, and the way out. */
export function People({ game, shared }: PeopleProps) {
  const t = useText(messages);
  const router = useRouter();
  const { step } = useMoment();
  const { id, replay, isIn, isLeader, chat } = shared;
  const leave = useAction(async () => {
    if (isIn) await command(LeaveSharedReplayDocument, () => ({ ...addressOf(game), id }));
    router.replace(gamePath(game.id, game.inviteCode, step));
  });
  const there = replay?.people ?? [];
  // Whoever was rude may have left, and can still be reported.
  const speakers = new Map(chat?.messages.map(({ player }) => [player.id, player]));
  const gone = [...speakers.values()].filter((speaker) => !there.some((person) => person.id === speaker.id));
  const link = replay && <LinkField game={game} label={t('link')} pathFor={(address) => replayPath(address, id)} />;
  // Once others have come, the chat beside the table needs the link's room.
  const showsLink = !usePanelsInSight() || there.length < 2;
  return (
    <>
      <ul className={styles.people} aria-label={t('people', { count: there.length })}>
        {[...there, ...gone].map((person) => (
          <Person key={person.id} {...{ game, shared, person }} isThere={there.includes(person)} />
        ))}
      </ul>
      {showsLink && link}
      {showsLink && isLeader && <p className="muted">{t('pointHelp')}</p>}
      <Row>
        {!showsLink && (
          <DialogButton icon="share" label={t('invite')}>
            {() => link}
          </DialogButton>
        )}
        <Button size="small" icon="leave" busy={leave.pending} onClick={() => leave.run()}>
          {t('leave')}
        </Button>
      </Row>
      <ErrorNotice error={leave.error} />
    </>
  );
}

function Person({ game, shared, person, isThere }: PeopleProps & { person: Named; isThere: boolean }) {
  const t = useText(messages);
  const name = usePlayerName()(person);
  const isMe = useMe().me?.id === person.id;
  const { id, replay, isIn, isLeader, passLead } = shared;
  return (
    <li>
      <PlayerName player={person} />
      {!isThere && <Badge>{t('gone')}</Badge>}
      {isThere && replay?.leader?.id === person.id && <Badge tone="info">{t('leads')}</Badge>}
      {isLeader && isThere && !isMe && (
        <Button size="small" aria-label={t('handOverTo', { name })} onClick={() => passLead.run(person.id)}>
          {t('handOver')}
        </Button>
      )}
      {isIn && !isMe && <Slot name="othersWords" game={game} author={person} room={id} />}
    </li>
  );
}

/** Anyone follows at once. Chat and the lead need a name. */
export function JoinForm({ shared: { join } }: Pick<PeopleProps, 'shared'>) {
  const t = useText(messages);
  const { me } = useMe();
  const form = useForm((field) => {
    join.run(field('name').trim() || undefined);
    return Promise.resolve();
  });
  return (
    <Form action={{ ...form, pending: join.pending }} submit={t('join')}>
      {!me && <TextField name="name" label={t('name')} help={t('joinHelp')} maxLength={40} autoComplete="nickname" />}
    </Form>
  );
}
