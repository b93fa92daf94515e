import { useState } from 'react';
import { useQuery } from '../../api';
import { nameAt } from '../../felt';
import { addressOf, type Game, type GameAddress, gamePath } from '../../game';
import { LinkField } from '../../game-page/link-field';
import { AskedQuestionDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { useMoment } from '../../studio/moment';
import { ButtonLink, Choice, ErrorNotice, Loading, Notice, Row } from '../../ui';
import { questionMessages } from './question-messages';

const questionPath = ({ id, inviteCode }: GameAddress, step: number): string =>
  gamePath(id, inviteCode, step).replace('/games/', '/questions/');

/** Makes a link that asks about the move just made, or about the next one. */
export default function Ask({ game }: { game: Game }) {
  const t = useText(questionMessages);
  const { step, names } = useMoment();
  const moves = game.events.flatMap((event) =>
    event?.type === 'CardPlayed' || event?.type === 'CardsPassed' ? event : [],
  );
  const offered = [moves.find(({ seq }) => seq === step), moves.find(({ seq }) => seq > step)].flatMap((move) =>
    move
      ? { value: move.seq, label: t(move.seq === step ? 'justMade' : 'next', { name: nameAt(names, move.seat) }) }
      : [],
  );
  const [chosen, choose] = useState<number | null>(null);
  const asked = offered.find(({ value }) => value === chosen)?.value ?? offered[0]?.value;
  const { data, error, loading, refresh } = useQuery(
    AskedQuestionDocument,
    asked === undefined ? null : { ...addressOf(game), step: asked },
  );
  const question = data?.game?.question;
  return (
    <>
      <p>{t('about')}</p>
      {asked !== undefined && <Choice label={t('which')} value={asked} options={offered} onChange={choose} />}
      {loading && <Loading />}
      <ErrorNotice error={error} onRetry={refresh} />
      {(asked === undefined || question === null) && <Notice>{t('none')}</Notice>}
      {question && (
        <>
          <LinkField game={game} label={t('link')} pathFor={(address) => questionPath(address, question.step)} />
          <Row>
            <ButtonLink href={questionPath(game, question.step)} size="small" icon="eye">
              {t('open')}
            </ButtonLink>
          </Row>
        </>
      )}
    </>
  );
}
