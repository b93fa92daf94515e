import { ROUNDS } from '@papayoo/engine';
import { misread } from './fault';
import { isHeader, parseHeader } from './header';
import type { GameRecord, WrittenCards, WrittenRound } from './record';
import { badForm, type Keyword, type Statement, statementsOf } from './statement';
import { parseCards, parseCount, parseDie, plainValue } from './words';

/** More lines than a header or a round can have, so a section that reaches it is sure to be refused. */
const LONGEST_SECTION = 50;

/** The header's lines, then each round's, beginning with its Round line. */
function sectionsOf(text: string): { header: Statement[]; rounds: [Statement, ...Statement[]][] } {
  const header: Statement[] = [];
  const rounds: [Statement, ...Statement[]][] = [];
  const said = new Map<string, number>();
  for (const statement of statementsOf(text)) {
    const { line, keyword, number } = statement;
    const round = rounds.at(-1);
    if (keyword === 'Round') {
      const expected = rounds.length + 1;
      if (number !== expected) throw misread(line, 'ROUND_NUMBER', { found: number, expected });
      if (rounds.push([statement]) > ROUNDS.max) break;
      said.clear();
      continue;
    }
    if (isHeader(statement) && round) throw misread(line, 'HEADER_IN_ROUND', {});
    if (!isHeader(statement) && !round) throw misread(line, 'OUTSIDE_ROUND', {});
    if (keyword !== 'Trick') {
      if (round?.at(-1)?.keyword === 'Trick') throw misread(line, 'AFTER_TRICK', {});
      const firstLine = said.get(`${keyword} ${number}`);
      if (firstLine) throw misread(line, 'REPEATED_LINE', { firstLine });
      said.set(`${keyword} ${number}`, line);
    }
    if ((round ?? header).push(statement) > LONGEST_SECTION) break;
  }
  return { header, rounds };
}

function parseRound([opening, ...statements]: [Statement, ...Statement[]], seatCount: number): WrittenRound {
  const all = (keyword: Keyword) => statements.filter((statement) => statement.keyword === keyword);
  const cardsOf = ({ line, value }: Statement): WrittenCards => ({ line, value: parseCards(value, line) });
  const seatOf = (statement: Statement, seat: number | null) => {
    if (seat === null) throw badForm(statement);
    if (seat < 1 || seat > seatCount) throw misread(statement.line, 'NO_SUCH_SEAT', { seat, count: seatCount });
    return seat;
  };
  const bySeat = (keyword: Keyword) => new Map(all(keyword).map((each) => [seatOf(each, each.number), cardsOf(each)]));
  const [[dealer], [die]] = [all('Dealer'), all('Die')];
  return {
    line: opening.line,
    number: opening.number,
    dealer: dealer ? { line: dealer.line, value: seatOf(dealer, parseCount(plainValue(dealer.value))) } : null,
    hands: bySeat('Hand'),
    passes: bySeat('Pass'),
    die: die ? { line: die.line, value: parseDie(die.value, die.word === 'de', die.line) } : null,
    tricks: all('Trick').map((trick, index) => {
      const expected = index + 1;
      if (trick.number && trick.number !== expected) {
        throw misread(trick.line, 'TRICK_NUMBER', { found: trick.number, expected });
      }
      return cardsOf(trick);
    }),
  };
}

/** Reads what the text says, and leaves the rules for later. */
export function parseSections(text: string): GameRecord {
  const sections = sectionsOf(text);
  const header = parseHeader(sections.header, sections.rounds.length);
  const extra = sections.rounds[header.rounds];
  if (extra) throw misread(extra[0].line, 'TOO_MANY_ROUNDS', { rounds: header.rounds });
  return { header, rounds: sections.rounds.map((round) => parseRound(round, header.seatCount)) };
}
