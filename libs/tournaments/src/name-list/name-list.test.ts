import { describe, expect, it } from 'vitest';
import { readNameList } from './name-list';

const NAMES = ['Zoé Martin', 'Jean-Luc d’Arc', 'Ana Li'];
const PEOPLE = NAMES.map((name) => name.split(' '));
const table = (heading, row) =>
  [heading, ...PEOPLE.map(([given, family], at) => row(given, family, at + 1))].filter(Boolean).join('\n');
const having = (wanted, text, choice) =>
  readNameList(text, [], choice).flatMap((line) => (line.outcome === wanted ? line.text : []));

describe('a pasted list of names', () => {
  it.each([
    ['one on each line', 'Zoé Martin\nJean-Luc d’Arc\nAna Li'],
    ['Windows line ends, a mark and blank lines', '\uFEFFZoé Martin\r\n\r\n  Jean-Luc  d’Arc \r\nAna\u00a0Li\r\n'],
    ['decomposed accents', 'Zoe\u0301 Martin\rJean-Luc d’Arc\rAna Li'],
    ['commas across one line', 'Zoé Martin, Jean-Luc d’Arc, Ana Li'],
    ['a row of cells', 'Zoé Martin\tJean-Luc d’Arc\tAna Li\n'],
    ['a comma after each', 'Zoé Martin,\nJean-Luc d’Arc,\nAna Li'],
    ['commas across several lines', 'Zoé Martin, Jean-Luc d’Arc,\nAna Li'],
    ['numbers', '1. Zoé Martin\n2) Jean-Luc d’Arc\n3 - Ana Li'],
    ['bullets under a title', 'Ce soir :\n- Zoé Martin\n• Jean-Luc d’Arc\n* Ana Li'],
    ['a heading', 'Joueurs\nZoé Martin\nJean-Luc d’Arc\nAna Li'],
    ['quotes', '"Zoé Martin"\n"Jean-Luc d’Arc"\n"Ana Li"'],
    ['details and no heading', '1\tZoé Martin\tzoe@example.org\n2\tJean-Luc d’Arc\t06 00 00 00 00\n3\tAna Li\t'],
    [
      'a title and named columns',
      table('sep=;\nJoueurs;;;\n;;;\nN°;NOM;Prénom(s);Payé', (g, f, n) => `${n};${f};${g};oui`),
    ],
    ['English columns', 'Club,First name,Last name\n"Lyon; Est",Zoé,Martin\nNice,Jean-Luc,d’Arc\nPau,Ana,Li'],
    ['a cell of two lines', 'Nom\tNote\nZoé Martin\t"arrive\ntard"\nJean-Luc d’Arc\t\nAna Li\tdit "Nana"'],
    [
      "a form's questions",
      table('Date\tQuel est votre nom ?\tTon prénom *\tDessert', (g, f) => `1/2/2027\t${f}\t${g}\tNon`),
    ],
    [
      'whoever paid',
      table('Buyer first name,Buyer last name,Attendee first name,Attendee surname', (g, f) => `Max,Roux,${g},${f}`),
    ],
    ['the name of a club', table('Nom du club;Nom et prénom;Ville', (g, f) => `Les As;${g} ${f};Pau`)],
    ['bars', table('| Prénom | Nom |\n|---|---|', (g, f) => `| ${g} | ${f} |`)],
    [
      'recipients',
      'À : "Zoé Martin" <z@example.org>; Jean-Luc d’Arc <j@example.org>, x@example.org,\n Ana Li <a@example.org>',
    ],
    [
      'recipients by family name',
      '"Martin, Zoé" <z@example.org>; "d’Arc, Jean-Luc" <j@example.org>; Ana Li <a@example.org>',
    ],
    ['an empty column of names', table('Nom\tNom et prénom', (g, f) => `\t${g} ${f}`)],
    ['a total', table('Nom\tPrénom\tDû', (g, f) => `${f}\t${g}\t5 €`) + '\nSomme\t\t15 €'],
  ])('reads the same with %s', (_, text) => expect(having('NAME', text)).toEqual(NAMES));

  it.each([
    ['no heading', table('', (g, f) => `${g}\t${f}`), [1, 2]],
    ['a role', table('', (g, f, n) => `${n}\t${f}\t${g}\tJoueur`), [3, 2]],
    ['a town', table('', (g, f) => `${g} ${f}, Saint Malo`), [1]],
    ['columns lined up with spaces', table('', (g, f) => `${g} ${f}    Senior`), [1]],
    ['half of a heading', table('Nom\tAppelé', (g, f) => `${f}\t${g}`), [2, 1]],
    [
      'two people in a row',
      table('Prénom;Nom;Prénom de l’enfant;Nom de l’enfant', (g, f) => `Max;Roux;${g};${f}`),
      [3, 4],
    ],
    ['a name given twice', table('First name,Name', (g, f) => `${g},${g} ${f}`), [2]],
    ['a heading in another language', table('Vorname;Nachname;Alter', (g, f, n) => `${g};${f};${n}`), [1, 2]],
  ])('asks which columns to read with %s', (_, text, columns) => {
    expect([having('NAME', text), having('CHOOSE_COLUMNS', text).length > 0]).toEqual([[], true]);
    expect(having('NAME', text, { columns })).toEqual(NAMES);
  });

  it('asks whether one short row is one person or several', () => {
    const text = 'MARTIN, Zoé, Pau';
    expect([
      having('NAME', text),
      having('NAME', text, { columns: [2, 1] }),
      having('NAME', text, { across: true }),
    ]).toEqual([[], ['Zoé MARTIN'], ['MARTIN', 'Zoé', 'Pau']]);
    expect(() => readNameList(text, [], { columns: [4] })).toThrow(/columns 1 to 3/);
  });

  it.each([
    'Liste des inscrits',
    'Max Roux (peut-être)',
    'Max Roux - 06 00 00 00 00',
    'Max et Léa Roux',
    'Max Roux +1',
    'Roux, Max',
    'Max vient aussi',
    '12 Max Roux',
    'Merci',
    'Table 2',
    'En attente',
  ])('doubts the line %j', (line) => expect(having('DOUBTFUL', [line, ...NAMES].join('\n'))).toEqual([line]));

  it('doubts someone who has cancelled, or has said no', () => {
    const text = 'Nom;Statut;Présent ?\nAda Roux;Annulé;oui\nBob Roux;Validé;non\nCy Roux;Validé;oui';
    expect([having('DOUBTFUL', text), having('NAME', text)]).toEqual([['Ada Roux', 'Bob Roux'], ['Cy Roux']]);
  });

  it('keeps odd names as they are, and a stray quote to its own line', () => {
    const names = [
      '=SUM(A1)',
      '"Bob',
      'Jo "le Roi"',
      '李明',
      'R2D2',
      'Paul 2',
      'Anne de la Tour',
      'marie claire dupont',
    ];
    expect(having('NAME', names.join('\n'))).toEqual(names);
  });

  it('says what it leaves out, and on which line', () => {
    const lines = readNameList(`Nom\n"Ada\nLi"\nADA LI\n\nBob\n${'x'.repeat(41)}\n12\nZo\uFFFD\nZoÃ©`, ['bob']);
    expect(lines.map(({ line, outcome }) => `${line} ${outcome}`).join()).toBe(
      '1 HEADING,2 NAME,4 REPEATED,6 REPEATED,7 TOO_LONG,8 UNREADABLE,9 UNREADABLE,10 UNREADABLE',
    );
  });

  it.each([
    ['Ada\n'.repeat(20_000), /50000 characters/],
    ['Ada\n'.repeat(1001), /1000 rows/],
    ['Ada,'.repeat(300), /250 columns/],
  ])('refuses a list past its limits', (text, message) => expect(() => readNameList(text)).toThrow(message));
});
