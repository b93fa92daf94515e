import { countedRounds, shownColumns, totalOf } from '@papayoo/sheets/rules';
import { useText } from '../language';
import type { SheetProps } from './copy';
import { messages } from './messages';
import { colourOf } from './names';
import styles from './sheets.module.css';

const [WIDTH, HEIGHT] = [340, 200];
const PLOT = { left: 34, right: 262, top: 12, bottom: 176 };
const LABEL_HEIGHT = 13;
const LABEL_LENGTH = 10;

/** Running totals by round. Each line ends in its player's name, so that colour is not the only key. */
export function Chart({ sheet, names }: Omit<SheetProps, 'copy'>) {
  const t = useText(messages);
  const [counted, columns] = [countedRounds(sheet), shownColumns(sheet)];
  const rounds = counted.length;
  const totalsAfter = (round: number) => columns.map((column) => totalOf(counted.slice(0, round), column));
  const running = Array.from({ length: rounds + 1 }, (_, round) => totalsAfter(round));
  const totals = totalsAfter(rounds);
  const top = Math.ceil(Math.max(...totals, 1) / 100) * 100;
  const x = (round: number) => PLOT.left + ((PLOT.right - PLOT.left) * round) / rounds;
  const y = (points: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * points) / top;

  // Labels keep the order of their lines, and are pushed apart within the plot.
  const order = totals.map((total, index) => ({ total, index })).sort((a, b) => b.total - a.total);
  const labels = order.map(({ index }, place) => {
    const pushed = Math.max(
      ...order.slice(0, place + 1).map(({ total }, above) => y(total) + (place - above) * LABEL_HEIGHT),
    );
    return {
      index,
      column: columns[index] ?? 0,
      at: Math.min(pushed, PLOT.bottom - (order.length - 1 - place) * LABEL_HEIGHT),
    };
  });
  const short = (name = '') =>
    Array.from(name).length > LABEL_LENGTH
      ? `${Array.from(name)
          .slice(0, LABEL_LENGTH - 1)
          .join('')}…`
      : name;

  return (
    <svg className={styles.chart} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t('chart')}>
      {[0, top / 2, top].map((points) => (
        <g key={points}>
          <line x1={PLOT.left} x2={PLOT.right} y1={y(points)} y2={y(points)} />
          <text x={PLOT.left - 5} y={y(points) + 4} textAnchor="end">
            {points}
          </text>
        </g>
      ))}
      {running.map(
        (_, round) =>
          round > 0 &&
          round % Math.ceil(rounds / 10) === 0 && (
            <text key={round} x={x(round)} y={HEIGHT - 8} textAnchor="middle">
              {round}
            </text>
          ),
      )}
      {labels.map(({ index, column, at }) => (
        <g key={column} data-seat={colourOf(column)}>
          <polyline points={running.map((each, round) => `${x(round)},${y(each[index] ?? 0)}`).join(' ')} />
          <text x={PLOT.right + 6} y={at + 4}>
            {short(names[column - 1])}
          </text>
        </g>
      ))}
    </svg>
  );
}
