// The layouts of real forms, exports and chats, with made-up people.
import { expect, test } from 'vitest';
import { allNotes } from '../../../../electron/core/tournament/roster/notes.ts';
import { readRoster } from '../../../../electron/core/tournament/roster/roster.ts';

function read(text, marks?) {
  const { entrants, question } = readRoster(text, marks);
  const names = entrants.map(({ name, partner }) => (partner ? `${name} & ${partner}` : name));
  return question ? `asks: ${question.about}` : names.join('; ');
}

const TWO = 'Una Voss; Ola Berg';
const THREE = `${TWO}; Pia Roth`;

// prettier-ignore
const TABLES = [
  ['answers that look like headings', 'Player,Member?,Paid\nUna Voss,No,No\nOla Berg,Yes,No\nPia Roth,No,Yes', THREE],
  ['the surname first', 'Licence;NOM;Prénom\n7;Le Roux;Gaël\n9;De Smet;Aude', 'Gaël Le Roux; Aude De Smet'],
  ['a Dutch prefix', 'Achternaam,Tussenvoegsel,Voornaam\nHoek,van den,Fien\nSmit,,Teun', 'Fien van den Hoek; Teun Smit'],
  ['a prefix under an unknown heading', 'Voornaam,Tv.,Achternaam\nFien,van den,Hoek\nTeun,,Smit', 'Fien van den Hoek; Teun Smit'],
  ['two surnames', 'Primer apellido,Segundo apellido,Nombre\nSoto,Paz,Nerea\nGil,,Unai', 'Nerea Soto Paz; Unai Gil'],
  ['a title, a middle name and a suffix', 'Prefix,First Name,Middle Name,Last Name,Suffix\nDr,Una,May,Voss,\nMr,Ola,,Berg,Jr', 'Una May Voss; Ola Berg Jr'],
  ['the parts of a name in brackets', 'Name (First),Name (Last)\nUna,Voss\nOla,Berg', TWO],
  ['the parts of a name after a dash', 'Name - First Name,Name - Last Name\nUna,Voss\nOla,Berg', TWO],
  ['the headings of a database', 'id,first_name,lastName\n1,Una,Voss\n2,Ola,Berg', TWO],
  ['a whole name beside its halves', 'Name,First name,Surname\nUna Voss,Una,Voss\nOla Berg,Ola,Berg', TWO],
  ['a whole name typed as the first', 'First name,Last name\nUna Voss,Voss\nOla,Berg', TWO],
  ['buyers and attendees', 'Buyer first name,Buyer last name,Attendee first name,Attendee last name,Event name\nUna,Voss,Una,Voss,Dice\nUna,Voss,Ola,Berg,Dice', TWO],
  ['an emergency contact', 'Emergency contact name,Name\nTom Voss,Una Voss\nAnn Berg,Ola Berg', TWO],
  ['a team name first', 'Team name,"Your name, as it should appear"\nDicey Lot,Una Voss\nHigh Rollers,Ola Berg', TWO],
  ['an anonymous Microsoft form', 'ID,Start time,Email,Name,Name2\n1,3/1/27 9:00:00,anonymous,,Una Voss\n2,3/1/27 9:05:00,anonymous,,Ola Berg', TWO],
  ['a Microsoft form with a short name too', 'ID,Name,Name1\n1,Una Voss,Una\n2,Ola Berg,Ola', TWO],
  ['a form that one person filled in for all', 'ID,Name,Player name\n1,Tom Hay,Una Voss\n2,Tom Hay,Ola Berg\n3,Tom Hay,Pia Roth', THREE],
  ['addresses under "Name"', 'Name,Who are you?\nuv@a.example,Una Voss\nob@a.example,Ola Berg', TWO],
  ['a question about partners', 'Name,Do you need a partner?\nUna Voss,Yes\nOla Berg,No', TWO],
  ['partners in halves', 'First name,Last name,Partner first name,Partner last name\nUna,Voss,Ola,Berg', 'Una Voss & Ola Berg'],
  ['numbered players in halves', 'Player 1 first name,Player 1 surname,Player 2 first name,Player 2 surname\nUna,Voss,Ola,Berg', 'Una Voss & Ola Berg'],
  ['a survey with two rows of headings', 'Respondent ID,Start Date,What is your name?,Coming?\n,,Open-Ended Response,Response\n118,2027-01-02 10:00,Una Voss,Yes\n119,2027-01-02 11:00,Ola Berg,Yes', TWO],
  ['a poll of dates', 'Poll "Dice night",,\nhttps://poll.example/abc,,\n,,\n,January 2027,\n,Fri 8,Sat 9\n,19:00,19:00\nUna Voss,OK,\nOla Berg,OK,OK\nPia Roth,,(OK)\nCount,2,1', THREE],
  ['a poll with names and dates in one header', 'Name,Email,8 Jan 2027 19:00,9 Jan 2027 19:00\nUna Voss,u@a.example,Yes,No\nOla Berg,o@a.example,No,Yes', TWO],
  ['details above the table', 'Organiser,Tom Hay\nVenue,The Ship\nDate,8/1/2027\n\nName,Pub\nUna Voss,Ship\nOla Berg,Anchor', TWO],
  ['an empty first column', ',,\n,Name,Paid\n,Una Voss,£2\n,Ola Berg,\n,Total,£2', TWO],
  ['places that are not taken', 'No,Name\n1,Una Voss\n2,Ola Berg\n3,\n4,\n5,\n6,', TWO],
  ['headings that are not known', 'Laiks,Dalībnieks\n8.1.2027 10:00,Una Voss\n8.1.2027 10:05,Ola Berg', TWO],
  ['Polish', 'Lp.;Nazwisko;Imię\n1;Wróbel;Łucja\n2;Żak;Bartek', 'Łucja Wróbel; Bartek Żak'],
  ['Japanese', 'タイムスタンプ,氏名\n2027/01/08 9:00:00,山田 花子\n2027/01/08 9:01:00,佐藤健', '山田 花子; 佐藤健'],
  ['no header, and addresses', 'Una Voss,uv@a.example\nOla Berg,ob@a.example', TWO],
  ['no header, and answers', 'Una Voss,yes\nOla Berg,no', TWO],
  ['columns laid out with spaces', 'Name        Pub\nUna Voss    Ship\nOla Berg    Anchor', TWO],
  ['refunds', 'Name,Status\nUna Voss,Paid\nTom Hay,Refunded\nOla Berg,Checked In\nKim Ek,Cancelled', TWO],
  ['a no to coming', 'Name,Will you be attending?\nUna Voss,"Yes, I\'ll be there"\nTom Hay,"Sorry, can\'t make it"\nKim Ek,No\nOla Berg,Yes', TWO],
  ['a no in German', 'Name;Teilnahme\nUna Voss;Ja\nTom Hay;Nein\nOla Berg;Ja', TWO],
  ['a no to supper', 'Name,Coming to the dinner?\nUna Voss,No\nOla Berg,Not attending', TWO],
  ['a ticket with no name yet', 'First Name,Last Name\nUna,Voss\nInfo Requested,Info Requested\nOla,Berg', TWO],
  ['initials for surnames', 'First name,Last initial\nUna,V\nOla,B', 'Una V; Ola B'],
  ['initials for first names', 'Initial,Surname\nU,Voss\nO,Berg', 'U Voss; O Berg'],
  ['a surname that comes first', '姓,名\n山田,花子\n佐藤,健', '山田 花子; 佐藤 健'],
  ['a heading that mentions other things', 'Name of the person entering the event,Team\nUna Voss,Red Lion\nOla Berg,Crown', TWO],
  ['many places with no name', 'Name,Fee\nUna Voss,2\nTBC,\n?,\nBye,\nOla Berg,2', TWO],
  ['a column of cancellations', 'Name,Cancelled\nUna Voss,No\nTom Hay,Yes\nOla Berg,', TWO],
  ['a section of cancellations', 'Name,Fee\nUna Voss,2\nOla Berg,2\n\nCancelled,\nTom Hay,2', TWO],
  ['a no to something else', 'Name,Is there anything else?,Do you play darts?\nUna Voss,No,Yes\nOla Berg,,No', TWO],
  ['its own export', 'Name,Partner,Seed,Status\nUna Voss,,,withdrawn\nOla Berg,,,present', TWO],
  ['a no to a day', 'Name,Can you make it on the 14th?\nUna Voss,Yes\nTom Hay,No\nOla Berg,Yes', TWO],
  ['a no in Polish', 'Imię i nazwisko,Czy będziesz?\nUna Voss,Tak\nTom Hay,Nie\nOla Berg,Tak', TWO],
  ['a change of mind to yes', 'Name,Coming?\nOla Berg,No\nUna Voss,Yes\nOla Berg,Yes', TWO],
  ['a status that is about money', 'Name,Status\nUna Voss,Paid\nOla Berg,Unpaid\nPia Roth,', THREE],

  ['two different columns of names', 'Name,Name2\nUna Voss,Tom Hay\nOla Berg,Kim Ek', 'asks: columns'],
  ['a surname under an unknown heading', 'First name,Cyfenw\nUna,Voss\nOla,Berg', 'asks: columns'],
  ['only pubs', 'Email,Pub\nu@a.example,Ship\no@a.example,Anchor', 'asks: columns'],
  ['only numbers', '1,2\n3,4', 'asks: columns'],
  ['only a header', 'Name,Club', 'asks: columns'],
  ['a first row like the rest', 'Una Voss,Ship\nOla Berg,Anchor\nPia Roth,Crown', 'asks: header'],
  ['a no that may be about coming', 'Name,Coming on the coach?\nUna Voss,No\nOla Berg,Yes', 'asks: rows'],
  ['a no to every date', 'Name,8/1/2027,9/1/2027\nUna Voss,No,No\nOla Berg,Yes,No', 'asks: rows'],
  ['a contact and a team', 'Contact name,Team name\nUna Voss,Red Lion\nOla Berg,Crown Lot', 'asks: columns'],
  ['a remark about not coming', 'Name,Notes\nUna Voss,Cannot come before 8\nOla Berg,', 'asks: rows'],
  ['a comma in a name, with no quotes', 'Name,Pub\nUna Voss,Ship\nBerg, Ola,Ship\nPia Roth,Ship', 'asks: rows'],
  ['a spectator', 'Name,Ticket\nUna Voss,Player\nOla Berg,Spectator', 'asks: rows'],
  ['a waiting list', 'Name,Status\nUna Voss,Going\nOla Berg,Waitlisted', 'asks: rows'],
];

// prettier-ignore
const LISTS = [
  ['hidden marks after the numbers', '1.\u2060 \u2060Una Voss\n 2.\u2060 \u2060Ola Berg\n 3.\u2060 \u2060', TWO],
  ['more chat than names', 'Hi all, dice on Friday!\nAdd your name\nThanks Tom\n1. Una Voss\n2. Ola Berg\nGreat, see you there\nTom', TWO],
  ['senders and several copies', '[08/01/2027, 19:03] Una: Friday:\n1. Una Voss\n[08/01/2027, 19:05] Ola: 1. Una Voss\n2. Ola Berg\n08/01/2027, 19:09 - Pia: 1. Una Voss\n2. Ola Berg\n3. Pia Roth', THREE],
  ['numbers of every sort', '1-Una Voss\n2️⃣ Ola Berg\n(3) Pia Roth', THREE],
  ['bare numbers', 'Dice on Friday\n1 Una Voss\n2 Ola Berg\n3 Pia Roth', THREE],
  ['numbers and tabs', 'Friday\n1.\tUna Voss\n2.\tOla Berg', TWO],
  ['remarks', '1. *Una Voss* ✅\n2. Ola Berg (paid)\n3. Pia Roth - bringing dice', THREE],
  ['people who have dropped out', '1. Una Voss\n2. ~Tom Hay~\n3. Kim Ek (can’t come)\n4. Ola Berg\nNot coming:\n1. Jo Day', TWO],
  ['recipients in quotes, or with no name', '"Una Voss" <uv@a.example>, "Ola Berg" <ob@a.example>, pr@a.example', TWO],
  ['captions with counts', 'Going (2):\nUna Voss\nOla Berg\nNot going (1)\nTom Hay', TWO],
  ['places that are kept free', 'Una Voss\nspare\nOla Berg\nTest', TWO],
  ['pictures for bullets', '🎲 Una Voss\n🎲 Ola Berg', TWO],
  ['addresses from an email', 'Una Voss <uv@a.example>; Ola Berg <ob@a.example>', TWO],
  ['a terminal’s colours', '\x1b[32mUna Voss\x1b[0m\nOla Berg', TWO],
  ['phone numbers', 'Una Voss 07700 900123\nOla Berg +44 7700 900456', TWO],
  ['a sentence at the end', 'Una Voss\nOla Berg\nLet me know if I have missed anyone!', TWO],
  ['a heading in Dutch', 'Deelnemers\nUna Voss\nOla Berg', TWO],
  ['a day and a question on top', 'Friday\nWho’s in?\nUna Voss\nOla Berg', TWO],
  ['numbers on one line', '1. Una Voss 2. Ola Berg 3. Pia Roth', THREE],
  ['the first to sign up', 'Hi all\n1. Una Voss', 'Una Voss'],
  ['an apology among the numbers', '1. Una Voss\nSorry, can’t come\n2. Ola Berg', TWO],
  ['names in lower case', 'una voss\nola berg', 'una voss; ola berg'],

  ['a first line that could be a title', 'Oak Cup\nUna\nOla', 'asks: rows'],
  ['a heading that is not known', 'Dalībnieki\nUna Voss\nOla Berg', 'asks: rows'],
  ['a line that could be chat', 'Una Voss\nOla Berg\nSee you there', 'asks: rows'],
  ['somebody missing from a later copy', '1. Una\n2. Tom\n1. Una\n2. Ola', 'asks: rows'],
  ['two people on one of the lines', 'Ann Voss\nOla Berg,Pia Roth\nTom Hay', 'asks: rows'],
  ['captions', 'Ladies\nUna Voss\nPia Roth\n\nGents\nOla Berg\nTom Hay', 'asks: rows'],
  ['chat with a number', '1. Una\n2. Pia is bringing her brother', 'asks: rows'],
  ['an overlong name', `Ann\n${'x'.repeat(61)}`, 'asks: rows'],
];

test.each([...TABLES, ...LISTS])('%s', (_, text, expected) => {
  expect(read(text)).toBe(expected);
});

// prettier-ignore
test.each([
  ['Name,Pub\nUna Voss,Ship\nOla Berg,Ship\nReserves,\nPia Roth,Anchor', [5], 'is under "Reserves"'],
  ['Name,Fri 8\nUna Voss,OK\nOla Berg,OK\nCount,2\nComments,\nOla Berg,Running late', [6], 'is under "Comments"'],
  ['Name,Status\nUna Voss,Going\nTom Hay,Invited\nOla Berg,Going', [3], 'has "Invited" under "Status"'],
  ['Naam;Aanwezig\nUna Voss;ja\nOla Berg;ja\nTom Hay;ziek', [4], 'has "ziek" under "Aanwezig"'],
  ['Name,RSVP\nUna Voss,Count me in\nOla Berg,Count me in\nTom Hay,Not this time', [4], 'has "Not this time"'],
  ['Name,Phone,Entered\nUna Voss,0770090001,x\nTom Hay,0770090002,\nOla Berg,0770090003,x', [3], 'has nothing under "Entered"'],
  ['Name,I would like to\nUna Voss,Play\nTom Hay,Help out\nOla Berg,Play', [3], 'has "Help out"'],
  ['Name,Coming?\nTom Hay,Yes\nUna Voss,Yes\nOla Berg,Yes\nTom Hay,No', [2], 'is not coming, going by row 5'],
  ['Name,Club\nUna Voss,Ship\nOla Berg,Ship\nOrganiser: Tom Hay,', [4], 'may not be a name'],
  ['1- Una Voss\n2- Ola Berg\nSuplentes\n1- Tom Hay\n2- Kim Ek', [4, 5], 'is under "Suplentes"'],
  ['Una Voss\nOla Berg\nMaybe\nTom Hay', [4], 'is under "Maybe"'],
  ['Waiting list:\nTom Hay\nPlaying:\nUna Voss\nOla Berg', [2], 'is under "Waiting list:"'],
  ['Una Voss\nOla Berg\nTom Hay (reserve)', [3], 'may not be coming'],
  ['Una Voss\nOla Berg\nI’m in', [3], 'may not be a name'],
])('%j asks about rows %j', (text, rows, reason) => {
  expect(readRoster(text).question).toEqual({ about: 'rows', rows, text: expect.stringContaining(reason) });
  expect(read(text, { leaveOut: rows })).toBe(TWO);
});

test('a title of one word above names of one word is asked about', () => {
  expect(readRoster('Dominoes\nBazza\nSmudge\nTaff').question.rows).toEqual([1]);
  expect(readRoster('Kegelabend\nAnn\nBob\nSmudge\nTom').question.rows).toEqual([1]);
  expect(read('Bazza\nSmudge\nTaff')).toBe('Bazza; Smudge; Taff');
});

test('one question has one doubt, so that one answer fits all its rows', () => {
  const text = 'Una Voss\nTuesday:\nOla Berg\nPia Roth\nSee you there';
  expect(readRoster(text).question.rows).toEqual([3, 4]);
  expect(readRoster(text, { keep: [3, 4] }).question.rows).toEqual([5]);
  expect(read(text, { keep: [3, 4], leaveOut: [5] })).toBe(THREE);
});

test('somebody who is kept in spite of a remark is entered without it', () => {
  const text = '1. Una Voss (reserve)\n2. Ola Berg ❌\n3. ❌ Pia Roth\n4. ~Tom Hay~ ill';
  expect(read(text, { keep: [1, 2, 3] })).toBe(THREE);
  expect(read('Una Voss\n~Ola Berg~', { keep: [2] })).toBe(TWO);
});

test('a no to a question that is not understood is mentioned', () => {
  const text = 'Name,Vai būsi?,Need a lift?,Withdrawn?\nUna Voss,No,No,No\nOla Berg,Yes,No,No';
  expect(readRoster(text).notes).toEqual(['Those who say no to "Vai būsi?" are entered too.']);
});

test('half a pair has no partner, and a pair among singles is pointed out', () => {
  expect(read('Una & Ola\nPia + ?\nTom / TBC', { pairs: true })).toBe('Una & Ola; Pia; Tom');
  expect(allNotes(readRoster('Ann\nUna & Ola', { pairs: false }))).toEqual([
    'Row 2 may be two people, and was read as one.',
  ]);
});

test('every row that is not entered has a note, however many there are', () => {
  const absent = Array.from({ length: 40 }, (_, index) => `Guest ${index},Cancelled`);
  const notes = allNotes(readRoster(['Name,Status', 'Una Voss,', ',Paid', ...absent].join('\n')));
  expect(notes).toHaveLength(41);
  expect(notes.slice(0, 2)).toEqual([
    'Row 3 was left out as it has no name: "Paid".',
    'Row 4 was left out as not coming ("Cancelled"): "Guest 0".',
  ]);
});

test('half a name, and people in another column, are mentioned', () => {
  expect(readRoster('First name,Surname\n,Voss\n,Berg').notes).toEqual([
    'The names were taken from column 2 ("Surname") alone.',
  ]);
  expect(readRoster('Name,Guest name\nUna Voss,Tom Hay\nOla Berg,').notes).toEqual([
    'Nobody was taken from column 2 ("Guest name").',
  ]);
});

test('marks settle each question, and overrule the reader', () => {
  const table = 'Una Voss,Ship\nOla Berg,Ship Inn\nPia Roth,Crown';
  expect(read(table, { header: 0, columns: [1] })).toBe(THREE);
  expect(read(table, { header: 1, columns: [1], leaveOut: [3] })).toBe('Ola Berg');
  expect(read('Oak Cup\nUna\nOla', { keep: [1] })).toBe('Oak Cup; Una; Ola');
  expect(read('Oak Cup\nUna\nOla', { leaveOut: [1] })).toBe('Una; Ola');
  expect(read('1. Una\n2. Ola\nPia', { keep: [3] })).toBe('Una; Ola; Pia');
  expect(read('Name,Partner\nUna,Ola', { partner: [] })).toBe('Una');
  expect(read('Name,With\nUna Voss,Ola', { partner: [2] })).toBe('Una Voss & Ola');
  expect(() => read(table, { leaveOut: [9] })).toThrow('Row 9 is empty, or past the end');
});

const LONG = 'Name of the player, exactly as you would like it to be shown on the scoreboard';
test.each([
  `"${LONG}",Your name\nUna Voss,Tom Hay\nOla Berg,Kim Ek`,
  'Name,Name\nUna Voss,Tom Hay\nOla Berg,Kim Ek',
  '1,Una Voss,Tom Hay\n2,Ola Berg,Kim Ek',
])('whatever a question quotes names its column: %j', (text) => {
  const quoted = [...readRoster(text).question.text.matchAll(/\("(.*?)"\)/g)].map(([, one]) => one);
  expect(quoted.map((one) => read(text, { columns: [one] }))).toEqual([TWO, 'Tom Hay; Kim Ek']);
});

test('headings with commas can be joined, and an unknown one is refused with the choice', () => {
  const text = '"Given, please",Cyfenw\nUna,Voss\nOla,Berg';
  expect(read(text, { columns: ['given, please,CYFENW'] })).toBe(TWO);
  expect(() => read(text, { columns: ['Enw'] })).toThrow('are "Given, please", "Cyfenw"');
});
