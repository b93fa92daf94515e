import { contestedRounds, countedRounds, placingsOn } from '@papayoo/sheets/rules';
import { useState } from 'react';
import { useFormatter, useText } from '../language';
import { Slot } from '../slots';
import { Button, ButtonLink, copyText, Panel, Row } from '../ui';
import { Chart } from './chart';
import type { SheetProps } from './copy';
import { messages } from './messages';
import { colourOf } from './names';
import { roomMessages } from './room-messages';
import styles from './sheets.module.css';

function PlayAgain({ copy: { id, names, setup, sharing } }: Pick<SheetProps, 'copy'>) {
  const t = useText(messages);
  const anew = (
    <ButtonLink variant="primary" icon="redo" href="/sheets/">
      {t('playAgain')}
    </ButtonLink>
  );
  return sharing === 'SHARED' ? <Slot name="nextSheet" sheetId={id} {...{ names, setup }} otherwise={anew} /> : anew;
}

export function Result({ copy, sheet, names }: SheetProps) {
  const t = useText(messages);
  const format = useFormatter();
  const [copied, setCopied] = useState(false);
  const room = useText(roomMessages);
  const ranking = placingsOn(sheet).map((placing) => ({
    ...placing,
    name: names[placing.column - 1] ?? '',
    note: placing.missed > 0 ? room('missed', { count: placing.missed }) : '',
  }));
  const winners = ranking.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const settled = contestedRounds(sheet).length === 0;
  const title = settled ? t('wins', { names: format.list(winners), count: winners.length }) : t('provisional');

  // With no link: whoever has a sheet's link can write on it.
  async function share() {
    const lines = ranking.map(({ rank, name, total, note }) => `${rank}. ${name} (${total}${note && `, ${note}`})`);
    const text = [t('resultText', { rounds: countedRounds(sheet).length }), title, ...lines].join('\n');
    if ('share' in navigator) await navigator.share({ text }).catch(() => undefined);
    else setCopied(await copyText(text));
  }

  return (
    <Panel title={title}>
      <ol className={styles.ranking}>
        {ranking.map(({ column, rank, name, total, note }) => (
          <li key={column} data-seat={colourOf(column)} data-first={rank === 1 || undefined}>
            <span>{rank}</span>
            <span>
              <bdi>{name}</bdi> {note && <small>{note}</small>}
            </span>
            <b>{total}</b>
          </li>
        ))}
      </ol>
      <Chart sheet={sheet} names={names} />
      <Row>
        {copy.place ? (
          <ButtonLink variant="primary" icon="trophy" href={copy.place.path}>
            {t('toTournament')}
          </ButtonLink>
        ) : (
          <PlayAgain copy={copy} />
        )}
        <Button icon={copied ? 'check' : 'share'} onClick={() => void share()}>
          {t(copied ? 'resultCopied' : 'shareResult')}
        </Button>
      </Row>
    </Panel>
  );
}
