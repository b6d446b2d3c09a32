import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { shutboxToEnd } from '../support/cli.ts';

const folder = mkdtempSync(join(tmpdir(), 'shutbox-roster-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileWith(text) {
  const file = join(folder, 'list.csv');
  writeFileSync(file, text);
  return file;
}

async function roster(...args) {
  const { code, out, err } = await shutboxToEnd(['roster', ...args]);
  return { code, out, err };
}

test('names go to standard output, and notes to standard error', async () => {
  expect(await roster(fileWith('Spring Cup\nName;Partner\nAnn;Bob\nCy;\n'))).toEqual({
    code: 0,
    out: ['Ann & Bob', 'Cy'],
    err: ['shutbox: Row 1 was left out as a title or total: "Spring Cup".'],
  });
});

test('an ambiguous list exits 2, until the columns are chosen', async () => {
  const file = fileWith('Lee,Ann\nDay,Cy\n');
  expect(await roster(file)).toEqual({
    code: 2,
    out: [],
    err: [expect.stringContaining('--column')],
  });
  expect((await roster(file, '--column', '2,1')).out).toEqual(['Ann Lee', 'Cy Day']);
});

test('each question names the option that answers it', async () => {
  const file = fileWith('Una Voss,Ship\nOla Berg,Anchor\nPia Roth,Crown\n');
  expect(await roster(file)).toMatchObject({
    code: 2,
    err: [expect.stringContaining('--header 0')],
  });
  expect(await roster(file, '--header', '0', '--column', '1', '--leave-out', '2')).toEqual({
    code: 0,
    out: ['Una Voss', 'Pia Roth'],
    err: ['shutbox: Row 2 was left out as you chose: "Ola Berg".'],
  });
  fileWith('Oak Cup\nUna\n');
  expect(await roster(file)).toMatchObject({ code: 2, err: [expect.stringContaining('--keep 1')] });
  expect((await roster(file, '--keep', '1')).out).toEqual(['Oak Cup', 'Una']);
});

test('a workbook is read', async () => {
  const file = join(
    import.meta.dirname,
    '..',
    'features',
    'tournaments',
    'fixtures',
    'sign-up.xlsx',
  );
  expect(await roster(file, '--sheet', 'Replies', '--column', 'Surname,First name')).toMatchObject({
    code: 0,
    out: ['Voss Úna', 'van Berg Ola'],
  });
});

test('a missing file and a huge one each get one line', async () => {
  const huge = fileWith('');
  truncateSync(huge, 50_000_000);
  expect(await roster(huge)).toMatchObject({ code: 2, err: [expect.stringContaining('5 MB')] });
  expect(await roster(join(folder, 'none.csv'))).toMatchObject({
    code: 2,
    err: [expect.stringContaining('no such file')],
  });
});
