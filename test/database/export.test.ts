import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { Refusal } from '../../electron/core/game/refusal.ts';
import { PRESETS, STANDARD } from '../../electron/core/game/rules.ts';
import { writeCsv } from '../../electron/database/csv.ts';
import { entryFor, headerFor, joining, person } from '../support/journal-entries.ts';
import { commitOf, historyIds, open, play, scores, tempDir } from './stores.ts';

test('text stays text in a spreadsheet, and numbers and times stay what they are', async () => {
  const path = join(tempDir(), 'cells.csv');
  await writeCsv(path, [
    ['=1+1', '+44', '-3', '@Ann', '\t=1', '=A1\n+B1', '007', '3-1', '1e5', 'True'],
    ['Zoë', 'Bob, "the Box"', '2 Pints', -3, 0.5, null, new Date(2027, 6, 5, 20, 15)],
  ]);
  expect(readFileSync(path, 'utf8')).toBe(
    `\ufeff'=1+1,'+44,'-3,'@Ann,'\t=1,"'=A1\n+B1",'007,'3-1,'1e5,'True\r\n` +
      'Zoë,"Bob, ""the Box""",2 Pints,-3,0.5,,2027-07-05 20:15:00\r\n',
  );
});

test('where the comma is the decimal mark, cells are split by semicolons', async () => {
  const path = join(tempDir(), 'cells.csv');
  const row = ['Zoë', 'Lee, Ann', 'a;b', '1,5', -12.75, 3, null, new Date(2027, 6, 5, 20, 15)];
  await writeCsv(path, [row], { separator: ';', decimalMark: ',' });
  expect(readFileSync(path, 'utf8')).toBe(
    `\ufeffZoë;"Lee, Ann";"a;b";"'1,5";"-12,75";3;;2027-07-05 20:15:00\r\n`,
  );
});

test('a file that fails halfway leaves the old one, and nothing else', async () => {
  const dir = tempDir();
  const path = join(dir, 'games.csv');
  writeFileSync(path, 'old');
  function* rows() {
    for (let row = 0; row < 200; row++) yield ['x'.repeat(1000)];
    throw new Error('halfway');
  }
  await expect(writeCsv(path, rows())).rejects.toThrow('halfway');
  expect(readdirSync(dir)).toEqual(['games.csv']);
  expect(readFileSync(path, 'utf8')).toBe('old');
});

test('the CSV has a row for each player of each game', async () => {
  const database = await open();
  const pot = headerFor(['=1+1', 'Zoë'], { rules: PRESETS.pot });
  await database.writer.append(entryFor(pot, [{ type: 'forfeit' }, ...scores(0)]));
  await database.writer.append(
    entryFor(headerFor(['Ann', 'Bob']), [{ type: 'hinted' }, ...scores(0)]),
  );
  await play(database, { Cy: 4 }, { rules: { ...STANDARD, rounds: 2 }, source: 'simulated' });
  const path = join(tempDir(), 'games.csv');
  await database.save('csv', path);

  const { data } = Papa.parse(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true });
  expect(data).toMatchObject([
    { game: pot.id, started: '2027-03-05 20:00:00', player: "'=1+1", total: '-1', winner: 'no' },
    { rules: 'pot', ending: 'balance', player: 'Zoë', total: '1', winner: 'yes', shuts: '1' },
    { rules: 'standard', real: 'yes', hinted: 'yes', player: 'Ann', seat: '1', total: '0' },
    { player: 'Bob', seat: '2', total: '', turns: '0', winner: 'no' },
    { rules: '{"rounds":2}', real: 'no', ending: 'unfinished', finished: '', winner: '' },
  ]);
});

test('a latecomer whose only turn was credited has that total in the CSV', async () => {
  const database = await open();
  const game = headerFor(['Ann', 'Bob'], { rules: { ...STANDARD, rounds: 2 } });
  await database.writer.append(entryFor(game, [...scores(5, 9), joining('Cy'), ...scores(0)]));
  const path = join(tempDir(), 'games.csv');
  await database.save('csv', path);
  const { data } = Papa.parse(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true });
  expect(data[2]).toMatchObject({ player: 'Cy', total: '9', turns: '0' });
});

test('a place that cannot be written, or that holds the data itself, is refused', async () => {
  const dir = tempDir();
  const database = await open(dir);
  const game = await play(database, { Ann: 1 });
  await expect(database.save('json', join(dir, 'no', 'such.json'))).rejects.toThrow(Refusal);
  await expect(database.save('backup', tempDir())).rejects.toThrow('cannot be written');
  await expect(database.save('csv', join(dir, 'shutbox.db'))).rejects.toThrow(
    'Shutbox itself uses',
  );
  expect(await historyIds(database)).toEqual([game.id]);
});

async function exported(database, format) {
  const path = join(tempDir(), `games.${format}`);
  await database.save(format, path);
  const text = readFileSync(path, 'utf8');
  return format === 'json'
    ? JSON.parse(text)
    : Papa.parse(text, { header: true, skipEmptyLines: true });
}

test('typed scores of pairs are in both exports, and nobody’s own total reads as a shut', async () => {
  const database = await open();
  await database.writer.append(entryFor(headerFor(['Ann', 'Bob']), scores(0)));
  const entered = ['Ann', 'Bob', 'Cy', 'Dee'].map((name) => person(name));
  const { id: game, setup } = headerFor(entered, { rules: PRESETS.teams });
  const sides = [
    { players: [0, 2], total: 30 },
    { players: [1, 3], total: 43 },
  ];
  const ruling = { kind: 'scores', sides, winner: null } as const;
  await database.writer.commitTournament(commitOf({ entered, rulings: [{ game, setup, ruling }] }));

  const { data, meta } = await exported(database, 'csv');
  expect(meta.fields.slice(-4)).toEqual(['turns', 'shuts', 'team_total', 'player_id']);
  expect(data.map((row) => row.team_total)).toEqual(['', '', '30', '43', '30', '43']);
  const { games } = await exported(database, 'json');
  expect(games.map(({ result }) => result.players.map(({ total }) => total))).toEqual([
    [0, 0],
    [null, null, null, null],
  ]);
  expect(games[1].result.teamTotals).toEqual([30, 43]);
});

test('the JSON names the merged and deleted players that a tournament’s log refers to', async () => {
  const database = await open();
  const [slip, gone, jon] = ['Jno', 'Gone', 'Jon'].map((name) => person(name));
  await play(database, { Jon: 5 });
  await database.writer.commitTournament(commitOf({ entered: [slip, gone] }));
  await database.writer.mergePlayers(slip.id, jon.id);
  await database.writer.deletePlayer(gone.id);

  const { players, otherPlayers } = await exported(database, 'json');
  expect(players).toEqual([jon]);
  expect(otherPlayers.toSorted((a, b) => a.name.localeCompare(b.name))).toEqual([
    { id: gone.id, name: 'Former player 1', mergedInto: null },
    { id: slip.id, name: 'Jon', mergedInto: jon.id },
  ]);
});
