import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { allNotes } from '../../../electron/core/tournament/roster/notes.ts';
import { readRosterFile } from '../../../electron/features/tournaments/roster-file.ts';
import { scratchFolder } from '../../support/scratch.ts';

/** Written by XlsxWriter. Its sheets are Costs, Replies and an empty one. */
const SIGN_UP = join(import.meta.dirname, 'fixtures', 'sign-up.xlsx');
const scratch = scratchFolder();
afterAll(scratch.remove);

function read(bytes, marks = {}) {
  writeFileSync(scratch.file('list.xlsx'), bytes);
  return readRosterFile(scratch.file('list.xlsx'), marks);
}

/** The workbook, with other cells on its first sheet. */
function withCosts(cells: Record<string, string>, padding = '') {
  const rows = Object.entries(cells).map(
    ([place, text]) =>
      `<row r="${place.replace(/\D/g, '')}"><c r="${place}" t="inlineStr"><is><t>${text}</t></is></c></row>`,
  );
  const sheet = strToU8(`<worksheet><sheetData>${rows.join('')}</sheetData>${padding}</worksheet>`);
  const parts = { ...unzipSync(readFileSync(SIGN_UP)), 'xl/worksheets/sheet1.xml': sheet };
  return Buffer.from(zipSync(parts, { level: 1 }));
}

test('the sheet with the people is read, with its dates, numbers and ticks', async () => {
  const roster = await readRosterFile(SIGN_UP, {});
  expect(roster.entrants).toEqual([
    { name: 'Úna Voss', partner: null, seed: 2 },
    { name: 'Ola van Berg', partner: null, seed: 1 },
  ]);
  expect(roster.rows[2].cells).toEqual(['2027-01-02 19:30', 'Voss', 'Úna', '2', 'TRUE']);
  expect(allNotes(roster)).toEqual([
    'Row 1 was left out as a title or total: "Winter Cup 2027".',
    'Row 5 was left out as not coming ("FALSE" to "Coming?"): "Tom Hay".',
    'Row 8 was left out as a title or total: "Total 3".',
    'The sheet "Replies" was read, and not "Costs".',
  ]);
});

test('two sheets of people raise a question, which a name or a number answers', async () => {
  const bytes = withCosts({ A1: 'Name', A2: 'Pia Roth' });
  expect(await read(bytes)).toMatchObject({
    entrants: [],
    question: { about: 'sheet', text: expect.stringContaining('"Costs" and "Replies"') },
  });
  expect((await read(bytes, { sheet: 'costs' })).entrants).toMatchObject([{ name: 'Pia Roth' }]);
  expect((await read(bytes, { sheet: '2' })).entrants).toHaveLength(2);
  await expect(read(bytes, { sheet: 'Cup' })).rejects.toThrow('There is no sheet "Cup"');
});

/** Each change is a part of the workbook, a text in it, and what that becomes. */
function edited(bytes, ...changes: [string, string, string][]) {
  const parts = unzipSync(bytes);
  for (const [name, from, to] of changes) {
    expect(strFromU8(parts[name])).toContain(from);
    parts[name] = strToU8(strFromU8(parts[name]).replace(from, to));
  }
  return zipSync(parts);
}

test('a time with no date is shown as a time', async () => {
  const bytes = edited(readFileSync(SIGN_UP), ['xl/worksheets/sheet2.xml', '46389.8', '0.8']);
  expect((await read(bytes)).rows[2].cells[0]).toBe('19:30');
});

test('a hidden sheet is read only when it is chosen', async () => {
  const hide = ['xl/workbook.xml', 'name="Replies"', 'name="Replies" state="hidden"'];
  const beside = edited(withCosts({ A1: 'Name', A2: 'Pia Roth' }), hide);
  expect(await read(beside)).toMatchObject({
    entrants: [{ name: 'Pia Roth' }],
    notes: ['The sheet "Costs" was read, and not "Replies" (hidden).'],
  });
  const alone = edited(withCosts({}), hide);
  expect((await read(alone)).question.text).toContain('Only a hidden sheet');
  expect((await read(alone, { sheet: 'Replies' })).entrants).toHaveLength(2);
  expect((await read(edited(readFileSync(SIGN_UP), hide))).question.about).toBe('sheet');
});

test('a hidden row is asked about, and a name that is struck through is left out', async () => {
  const [bytes, replies] = [readFileSync(SIGN_UP), 'xl/worksheets/sheet2.xml'];
  const hidden = edited(bytes, [replies, '<row r="6"', '<row hidden="1" r="6"']);
  expect((await read(hidden)).question.text).toBe('Row 6 ("Ola van Berg") is hidden.');
  expect((await read(hidden, { keep: [6] })).entrants).toHaveLength(2);

  const struck = (strike, ...cells) =>
    edited(
      bytes,
      ['xl/styles.xml', '<b/>', strike],
      ...cells.map((cell) => [replies, `<c r="${cell}"`, `<c s="1" r="${cell}"`]),
    );
  expect(allNotes(await read(struck('<strike/>', 'B6', 'C6')))).toContain(
    'Row 6 was left out as struck out: "Ola van Berg".',
  );
  expect((await read(struck('<strike/>', 'D6'))).entrants).toHaveLength(2);
  expect((await read(struck('<strike val="false"/>', 'B6', 'C6'))).entrants).toHaveLength(2);
});

test('a workbook that would swell is refused, whatever size it states', async () => {
  await expect(read(withCosts({ XFD1048576: 'stray' }))).rejects.toThrow('too large');
  const swelling = withCosts({}, ' '.repeat(41_000_000));
  await expect(read(swelling)).rejects.toThrow('too large');
  const size = Buffer.alloc(4);
  size.writeUInt32LE(41_000_046);
  const places = [swelling.indexOf(size), swelling.lastIndexOf(size)];
  for (const place of places) swelling.writeUInt32LE(100, place);
  await expect(read(swelling)).rejects.toThrow('too large');
});

test('a workbook that is cut short, and another kind of document, are refused', async () => {
  await expect(read(readFileSync(SIGN_UP).subarray(0, 3000))).rejects.toThrow('damaged');
  await expect(read(zipSync({ 'content.xml': strToU8('<a/>') }))).rejects.toThrow('.ods');
});
