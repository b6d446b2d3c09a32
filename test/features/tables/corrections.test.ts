import { expect, test } from 'vitest';
import { linesFor } from '../../../electron/cli/score/json-lines.ts';
import { atHome, HOME } from '../../support/at-home.ts';

async function annAndBob() {
  const opened = await atHome();
  async function log() {
    const lines = await opened.call('table.log', { ...HOME, limit: 60 });
    return lines.reverse().map(({ text, step }) => (step === null ? text : `${text} [${step}]`));
  }
  return { ...opened, game: await opened.start(['Ann', 'Bob']), log };
}

test('a score corrected after the end changes the log, the records and the replay', async () => {
  const { table, call, game, play, command, log } = await annAndBob();
  await play(41, 20);
  const said = [];
  table.on('change', (_view, announcements) => said.push(...announcements));
  await command({ type: 'correct', step: 0, score: 14 });

  expect(await log()).toEqual([
    'Ann’s score of 14 is entered by hand (corrected from 41) [0]',
    'Ann is stuck on 14',
    'Bob’s score of 20 is entered by hand [1]',
    'Bob is stuck on 20',
    'Ann’s score of 41 is corrected to 14',
  ]);
  expect(said.flatMap((one) => linesFor(one, String))).toEqual([{ event: 'corrected', score: 14 }]);
  expect((await call('records.leaderboard', {})).rows).toMatchObject([
    { player: { name: 'Ann' }, wins: 1, games: 1, meanScore: 14 },
    { player: { name: 'Bob' }, wins: 0, games: 1 },
  ]);
  const { lastStep } = await call('records.replay', { game });
  const { sheet, lines } = await call('records.frame', { game, step: lastStep });
  expect(sheet.rows).toMatchObject([{ total: 14 }, { total: 20 }]);
  expect(lines).toMatchObject([{ text: 'Ann’s score of 41 is corrected to 14' }]);

  await command({ type: 'undo' });
  const undone = await log();
  expect(undone[0]).toBe('Ann’s score of 41 is entered by hand [0]');
  expect(undone.at(-1)).toBe('Undone: the corrected score');
  expect((await call('records.game', { game })).headline).toBe('Bob wins');
});

test('a corrected roll reads as corrected, and the correction says whose it was', async () => {
  const { table, roll, command, log } = await annAndBob();
  table.command({ type: 'play', play: { type: 'set-tiles', open: 0b100000 } });
  await roll(3, 3);
  await command({ type: 'correct', step: 1, dice: [3, 2] });
  expect((await log()).slice(1)).toEqual([
    'Ann rolls 3 + 2 (corrected from 3 + 3) [1]',
    'Ann is stuck on 6',
    'Ann’s roll of 3 + 3 is corrected to 3 + 2',
  ]);
});

test('correcting an earlier score leaves the turn in hand alone', async () => {
  const { table, play, roll, tap, command, says } = await annAndBob();
  await play(41);
  await roll(3, 5);
  await tap(5);
  const { flips } = table.live.referee;
  await command({ type: 'correct', step: 0, score: 14 });
  expect(table.live.referee).toMatchObject({ handover: null, flips });
  await says('Make 8: 3 more');
});

test('a tile that was shut for a misread roll stands once the roll is corrected', async () => {
  const { start, plugIn, command, says, shown, log } = await annAndBob();
  const box = await plugIn();
  await start(['Ann', 'Bob'], { box: { kind: 'port', path: box.path } });
  await says('Ann to roll');
  box.roll([6, 2]);
  box.flip(9);
  await says('Raise the 9: 9 is more than 8');

  await command({ type: 'correct', step: 0, dice: [6, 3] });
  await says('Ann to roll');
  expect(shown().board).toMatchObject({
    prompt: { detail: 'The 9 is shut.' },
    tiles: { chosen: [9], raise: [] },
  });
  box.roll([1, 2]);
  await says('Make 3');
  expect(await log()).toEqual([
    'Ann rolls 6 + 3 (corrected from 6 + 2) [0]',
    'Ann’s roll of 6 + 2 is corrected to 6 + 3',
    'Ann shuts the 9',
    'Ann rolls 1 + 2 [2]',
  ]);
});
