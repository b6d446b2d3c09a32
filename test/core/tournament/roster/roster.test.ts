import { expect, test } from 'vitest';
import { allNotes } from '../../../../electron/core/tournament/roster/notes.ts';
import { readRoster } from '../../../../electron/core/tournament/roster/roster.ts';

const NAMES = ['Ann Lee', 'Zoë O’Neil', 'Cy Day'];
const [ann, zoe, cy] = NAMES;
const namesIn = (input, choice?) => readRoster(input, choice).entrants.map(({ name }) => name);
const table = (separator) =>
  ['Seed,NAME,Club', `1,${ann},Oak`, `2,${zoe},Elm`, `,${cy},Ash`]
    .join('\r\n')
    .replaceAll(',', separator);

const LISTS = {
  commas: table(','),
  semicolons: table(';'),
  tabs: table('\t'),
  'a declared separator': `sep=~\n${table('~')}`,
  'old Mac line ends': table(',').replaceAll('\n', ''),
  'a title, empty rows and a total': `Spring Cup,,\nPlayers:,3,\n,,\n${table(',')}\n,,\nTotal,3,\n,,`,
  'a title that is also a heading': `Players\n\nName\n${ann}\n${zoe}\n${cy}`,
  'a title with commas': `Friday, 3 May, The Oak\n${table(';')}`,
  'a repeated header': `Name,Club\n${ann},Oak\nName,Club\n${zoe},Elm\n${cy},Ash`,
  'quotes and padding': `"Club", "Player name"\n"Oak, The", "${ann}"\nElm, " ${zoe}"\nAsh,Cy   Day`,
  'first and last names': 'Surname;First name\nLee;Ann\nO’Neil;Zoë\nDay;Cy',
  'German headings': 'Name;Vorname\nLee;Ann\nO’Neil;Zoë\nDay;Cy',
  'an unknown header': `Imię,Wiek\n${ann},31\n${zoe},45\n${cy},28`,
  'a form': `Timestamp,Email Address,What is your name?\n1/5/2026 9:00,a@b.example,${ann}\n,,${zoe}\n,,${cy}`,
  'no header': `1,${ann},ann@pub.example,yes\n2,${zoe},,no\n3,${cy},cy@pub.example,yes`,
  'no header, and a role': `${ann},Player\n${zoe},Player\n${cy},Player`,
  'a plain list': `\n${ann}\n\n${zoe}\n\n${cy}\n`,
  'a plain list with a title': `Spring tournament\n${ann}\n${zoe}\n${cy}`,
  'a title with a day, and a total': `Friday night\n${ann}\n${zoe}\n${cy}\nTotal players`,
  'a title that could be a name, set apart': `Oak Cup\n\n${ann}\n${zoe}\n${cy}\nCount: 3`,
  'a heading part of the way down': `1. ${ann}\n2. ${zoe}\nAlso coming:\n3. ${cy}`,
  'numbers headed like names': `Player #,Player Name\n1,${ann}\n2,${zoe}\n3,${cy}`,
  'a numbered list': `At the Oak\n1. ${ann}\n2) ${zoe}\n3 - ${cy}\n4.`,
  bullets: `• ${ann}\n- ${zoe}\n* [x] ${cy}`,
  'one line': `Players: ${ann}, ${zoe} and ${cy}`,
  'one line under a title': `Entrants\n${ann}; ${zoe}; ${cy}`,
  'a code fence': `\`\`\`csv\n${ann},1\n${zoe},2e3\n${cy},3\n\`\`\``,
  'no header, and a word among the numbers': `${ann},absent\n${zoe},2\n${cy},3`,
  'a line break in a cell': `Name\n"Ann\nLee"\n${zoe}\n${cy}`,
  'a Markdown table': `| Name | Club |\n| --- | --- |\n| ${ann} | Oak |\n| ${zoe} | Elm |\n| ${cy} | Ash |`,
};

test.each(Object.entries(LISTS))('a list with %s gives the names', (_, text) => {
  expect(namesIn(text)).toEqual(NAMES);
});

const utf16 = Buffer.from(`\ufeff${table('\t')}`, 'utf16le');
test.each([
  ['UTF-8', Buffer.from(table(','))],
  ['UTF-8 with a mark', Buffer.from(`\ufeffsep=;\r\n${table(';')}`)],
  ['UTF-16LE', utf16],
  ['UTF-16BE', Buffer.from(utf16).swap16()],
  ['Windows-1252', Buffer.from(table(';').replace('’', '\x92'), 'latin1')],
])('%s gives the names', (_, bytes) => {
  expect(namesIn(bytes)).toEqual(NAMES);
});

test.each([
  ['Name\nLee, Ann\nDay, Cy', ['Lee, Ann', 'Day, Cy']],
  ['Ann\nBob Day, Jr.\nCy', ['Ann', 'Bob Day, Jr.', 'Cy']],
  ['"Big" Dave\n<b>=1+1\n50 Pence\n李明', ['"Big" Dave', '<b>=1+1', '50 Pence', '李明']],
  ['Ann\nBob\nPlayer 1\nPlayer 2', ['Ann', 'Bob', 'Player 1', 'Player 2']],
  ['Player 1\nPlayer 2\nPlayer 3', ['Player 1', 'Player 2', 'Player 3']],
  ['Ann List\nGuest\nNick\nBob', ['Ann List', 'Guest', 'Nick', 'Bob']],
  ['Nick\nAnn\nBob', ['Nick', 'Ann', 'Bob']],
  ['Nick, Ann, Bob', ['Nick', 'Ann', 'Bob']],
  ['Ann,ann@pub.example,3', ['Ann']],
  ['Name\nAnn; Jr\nBob\nCy', ['Ann; Jr', 'Bob', 'Cy']],
  ['Si\nJo\nAnn (2)\nDave (tall)', ['Si', 'Jo', 'Ann (2)', 'Dave (tall)']],
  ['Ann', ['Ann']],
  ['Chris Night\nAnn\nCount Basie', ['Chris Night', 'Ann', 'Count Basie']],
  ['Jo League\nAnn\nSum Wong', ['Jo League', 'Ann', 'Sum Wong']],
])('%j keeps its odd names', (text, names) => {
  expect(namesIn(text)).toEqual(names);
});

test('seeds and partners are read, and doubts are noted', () => {
  const roster = readRoster('Player 1,Player 2,Seed\nAnn,Bob,2.0\nCy,ann,top\n,,3');
  expect(roster.entrants).toEqual([
    { name: 'Ann', partner: 'Bob', seed: 2 },
    { name: 'Cy', partner: 'ann', seed: null },
  ]);
  expect(allNotes(roster)).toEqual([
    'Row 3 is unseeded: "top" is not a whole number from 1 up.',
    'Row 4 was left out as it has no name: "3".',
    'Ann is listed 2 times.',
  ]);
});

test.each(['Ann & Bob\nCy and Di', 'Ann,Bob\nCy,Di', 'Ann/Bob, Cy + Di'])(
  '%j is two pairs',
  (text) => {
    expect(readRoster(text, { pairs: true }).entrants).toMatchObject([
      { name: 'Ann', partner: 'Bob' },
      { name: 'Cy', partner: 'Di' },
    ]);
  },
);

test('among pairs, a comma between full names parts them', () => {
  const { entrants } = readRoster('Ann & Bob\nCy & Di\nIvy Nash, Joe Orr', { pairs: true });
  expect(entrants[2]).toMatchObject({ name: 'Ivy Nash', partner: 'Joe Orr' });
});

test('two columns that could be names raise a question, which a choice answers', () => {
  const text = 'Lee,Ann\nDay,Cy';
  expect(readRoster(text)).toMatchObject({
    entrants: [],
    question: { text: expect.stringContaining('column 1 ("Lee"), column 2 ("Ann")') },
    rows: [{ cells: ['Lee', 'Ann'] }, { cells: ['Day', 'Cy'] }],
  });
  expect(namesIn(text, { columns: [2, 1] })).toEqual(['Ann Lee', 'Cy Day']);
  expect(namesIn(table(','), { columns: ['club'] })).toEqual(['Oak', 'Elm', 'Ash']);
  expect(() => namesIn(text, { columns: [3] })).toThrow('a number from 1 to 2');
});

test('a line of millions of characters is left out', () => {
  expect(namesIn(`Ann\nBob\n${'~'.repeat(4_000_000)}1`)).toEqual(['Ann', 'Bob']);
});

test('10,000 rows are read, whatever empty rows trail them', () => {
  expect(namesIn('Ann,1\n'.repeat(10_000) + ',\n'.repeat(50_000))).toHaveLength(10_000);
});

test.each([
  ['nothing', '\n ,,\n', 'no names'],
  ['too many rows', 'Ann\n'.repeat(10_001), 'more than 10,000 rows'],
  ['too many on a line', 'Ann,'.repeat(10_001), 'more than 10,000 rows'],
  ['too many bytes', new Uint8Array(5_000_001), 'larger than 5 MB'],
  ['Polish in an old code page', Buffer.from('Name\nMa\xb3gorzata', 'latin1'), 'CSV UTF-8'],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), '.xls workbook'],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'not a text file'],
  ['an open quote', 'Name,Club\nAnn,Oak\n"Bob,Elm\nCy,Ash', 'Row 3 has a quotation mark'],
])('%s is refused', (_, input, reason) => {
  expect(() => readRoster(input)).toThrow(reason);
});

test('notes come in the order of their rows, and a shared seed gets one', () => {
  const roster = readRoster('Name,Seed\nAnn,3\nBob,top\nCy,3\nTotal: 3,');
  expect(allNotes(roster)).toEqual([
    expect.stringMatching(/^Row 3 is unseeded/),
    expect.stringMatching(/^Row 5 was left out/),
    'Ann and Cy share seed 3, so a seeded draw orders them by lot.',
  ]);
});
