import type { CsvStyle } from '@papayoo/guard/csv';
import type {
  Attendance,
  CsvHeadings,
  LineOutcome,
  SeatingRule,
  TableOrder,
  TournamentStatus,
} from '@papayoo/tournaments';
import { describeEnum, Given } from '../describe';

export const TournamentStatusEnum = describeEnum<TournamentStatus>(
  'TournamentStatus',
  'How far a tournament has got.',
  {
    OPEN: 'No sitting has started.',
    PLAYING: 'A sitting is under way.',
    BETWEEN_SITTINGS: 'A sitting has ended, and another is to come.',
    FINISHED: 'Its last sitting has ended.',
  },
);

export const SeatingRuleEnum = describeEnum<SeatingRule>('SeatingRule', 'How a sitting is seated.', {
  MIXED: 'People meet as few others twice as can be found.',
  BY_STANDINGS: 'After the first sitting, the leaders sit at table 1, the next at table 2, and so on.',
});

export const AttendanceEnum = describeEnum<Attendance>(
  'EntrantAttendance',
  'Whether an entrant gets a seat at the next sitting.',
  {
    PRESENT: 'They do.',
    WITHDRAWN: 'They have left, and may come back by themselves.',
    REMOVED: 'Only an organiser can bring them back.',
  },
);

export const TableOrderEnum = describeEnum<TableOrder>('TableOrder', 'What an organiser can tell an online table.', {
  PAUSE: 'Stop play and its clock.',
  RESUME: 'Lift a pause.',
  END_AFTER_ROUND: 'Make this round the last, and lift any pause.',
  SET_ASIDE: 'Go on without a table whose game is `damaged`. It counts for nobody.',
});

export const LineOutcomeEnum = describeEnum<LineOutcome>(
  'NameListOutcome',
  'What was made of a line of a pasted list.',
  {
    NAME: 'A name to enter.',
    HEADING: 'A title, or the headings of columns.',
    REPEATED: 'The name is higher in the list, or is entered already.',
    TOO_LONG: 'It has more than 40 characters.',
    UNREADABLE: 'It holds no name, or a damaged character.',
    DOUBTFUL: 'It may hold more than a name, such as a remark, or its row says that the person is not coming.',
    CHOOSE_COLUMNS: 'The list does not say which of its cells make a name. Read it again with `columns`.',
  },
);

const CsvStyleEnum = describeEnum<CsvStyle>('CsvStyle', 'The marks that a CSV file uses.', {
  COMMA: 'Commas between cells, and a decimal point.',
  SEMICOLON: 'Semicolons between cells, and a decimal comma, as French spreadsheets expect.',
});

const CsvHeadingsEnum = describeEnum<CsvHeadings>('CsvHeadings', 'The words in the first row of a CSV file.', {
  PROGRAM: 'Names that never change, such as `against_par`.',
  ENGLISH: 'For a person who reads English. They may be reworded.',
  FRENCH: 'For a person who reads French. They may be reworded.',
});

export const Headings = () =>
  Given('headings', () => CsvHeadingsEnum, 'Who will read it.', { defaultValue: 'PROGRAM' });
export const Style = () => Given('style', () => CsvStyleEnum, 'Which marks to use.', { defaultValue: 'COMMA' });
