import { expect, test } from 'vitest';
import { linesFor } from '../../../electron/cli/score/json-lines.ts';
import { scores } from '../../database/stores.ts';
import { openVenue } from '../records/records-venue.ts';

async function openTable() {
  const venue = await openVenue();
  const game = await venue.start('Ann', 'Bob');
  async function tell(command) {
    await venue.call('table.command', { table: 'home', command });
    await venue.home.recorder.flush();
  }
  async function log() {
    const lines = await venue.call('table.log', { table: 'home', limit: 60 });
    return lines.reverse().map(({ text, step }) => (step === null ? text : `${text} [${step}]`));
  }
  return { ...venue, game, tell, log };
}

test('a score corrected after the end changes the log, the records and the replay', async () => {
  const { home, call, game, playAtHome, tell, log } = await openTable();
  await playAtHome(...scores(41, 20));
  await tell({ type: 'correct', step: 0, score: 14 });

  expect(await log()).toEqual([
    'Ann’s score of 14 is entered by hand (corrected from 41) [0]',
    'Ann is stuck on 14',
    'Bob’s score of 20 is entered by hand [1]',
    'Bob is stuck on 20',
    'Ann’s score of 41 is corrected to 14',
  ]);
  expect(linesFor({ type: 'event', ...home.live.latest })).toEqual([
    { event: 'corrected', score: 14 },
  ]);
  expect((await call('records.leaderboard', {})).rows).toMatchObject([
    { player: { name: 'Ann' }, wins: 1, games: 1, meanScore: 14 },
    { player: { name: 'Bob' }, wins: 0, games: 1 },
  ]);
  const { lastStep } = await call('records.replay', { game });
  const { sheet, lines } = await call('records.frame', { game, step: lastStep });
  expect(sheet.rows).toMatchObject([{ total: 14 }, { total: 20 }]);
  expect(lines).toMatchObject([{ text: 'Ann’s score of 41 is corrected to 14' }]);

  await tell({ type: 'undo' });
  const undone = await log();
  expect(undone[0]).toBe('Ann’s score of 41 is entered by hand [0]');
  expect(undone.at(-1)).toBe('Undone: the corrected score');
  expect((await call('records.game', { game })).headline).toBe('Bob wins');
});

test('a corrected roll reads as corrected, and the correction says whose it was', async () => {
  const { playAtHome, tell, log } = await openTable();
  await playAtHome({ type: 'set-tiles', open: 0b100000 }, { type: 'roll', dice: [3, 3] });
  await tell({ type: 'correct', step: 1, dice: [3, 2] });
  expect((await log()).slice(1)).toEqual([
    'Ann rolls 3 + 2 (corrected from 3 + 3) [1]',
    'Ann is stuck on 6',
    'Ann’s roll of 3 + 3 is corrected to 3 + 2',
  ]);
});

test('correcting an earlier score leaves the turn in hand alone', async () => {
  const { home, playAtHome, tell } = await openTable();
  await playAtHome(...scores(41), { type: 'roll', dice: [3, 5] });
  home.box.rig.flip(5);
  await expect.poll(() => home.live.referee.flips.length).toBe(1);
  const { flips } = home.live.referee;
  await tell({ type: 'correct', step: 0, score: 14 });
  expect(home.live.referee).toMatchObject({ handover: null, flips });
});
