import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { UNCLEAR_MS } from '../../../electron/devices/camera/unclear-tiles.ts';
import { atHome, HOME } from '../../support/at-home.ts';
import { PretendPage } from './pretend-page.ts';

async function playing(rules = {}) {
  const home = await atHome();
  const page = await PretendPage.setUp(home.call);
  const game = await home.start(['Ann', 'Bob'], {
    box: page.box,
    rules: { ...STANDARD, ...rules },
  });
  await home.says('Starting the camera…');
  await page.start();
  await home.says('Ann to roll');
  const doubt = () => home.shown().box.camera.doubt;
  const answer = (dice, id = doubt().id) =>
    home.call('camera.answer', { camera: page.id, doubt: id, dice });
  const log = () => home.saved().then(() => home.call('table.log', { ...HOME, limit: 50 }));
  return { ...home, page, game, doubt, answer, log };
}

test('a game is refereed, stored as a real game by camera, and its capture replays', async () => {
  const { page, says, exported, leaders, shutbox, call, scratch, faults } = await playing();
  await page.roll('6 3');
  await page.flip(8, 4);
  await says('Raise the 4: 8 + 4 is more than 9');
  await page.flip(4, 8, 9);
  await page.roll('1 1');
  await page.flip(2);
  await page.roll('1 1');
  await says('Ann is stuck on 34. Raise the tiles for Bob');
  await page.flip(2, 9);
  await page.roll('1 1');
  await page.flip(2);
  await page.roll('1 1');
  await says('Ann wins');

  expect(await leaders()).toEqual(['Ann 1/1', 'Bob 0/1']);
  expect(JSON.parse(await exported('json')).games).toMatchObject([
    { source: 'camera', real: true },
  ]);
  expect(await exported('csv')).toContain(',camera,');

  shutbox.chosenFile = scratch.file('capture.jsonl');
  await call('capture.save', HOME);
  const replayed = JSON.parse(await call('capture.replay'));
  expect(replayed.conclusion).toBe('Every verdict came out as it did at the table.');
  expect(replayed.games[0].sheet.rows.map(({ total }) => total)).toEqual([34, 43]);
  expect(faults).toEqual([]);
});

test('the log names the picture of each roll that was seen, and of none that was typed', async () => {
  const { page, roll, log } = await playing();
  const first = await page.roll('6 3');
  const voided = await page.roll('2 2');
  await page.flip(9);
  await roll(4, 4);
  expect((await log()).map(({ reported }) => reported)).toEqual([
    undefined,
    undefined,
    voided,
    first,
  ]);
  expect(first).not.toBe(voided);
});

describe('a doubtful die', () => {
  test('counts for nothing until it is tapped, though its move is down already', async () => {
    const { page, says, answer, log, doubt } = await playing();
    const picture = await page.roll('3 6?');
    await page.flip(8);
    await says('The camera is not sure of a die');
    expect([await log(), doubt().id]).toEqual([[], picture]);
    await page.cover(8);
    await answer([3, 5]);
    await says('Ann to roll');
    expect(await log()).toMatchObject([{ text: 'Ann rolls 3 + 5', reported: picture }]);
  });

  test('gives way to a new throw, and a late tap is refused', async () => {
    const { page, says, answer, doubt } = await playing();
    await page.roll('3? 6?');
    await says('The camera is not sure of the dice');
    const { id } = doubt();
    await page.roll('2 2');
    await says('Make 4');
    await expect(answer([3, 6], id)).rejects.toThrow('no longer in doubt');
  });

  test('waits while play goes on, and one tap counts the rolls since', async () => {
    const { page, says, answer, shown, log } = await playing({ misflip: 'ends-turn' });
    const pictures = [await page.roll('3 6?')];
    await page.flip(9);
    pictures.push(await page.roll('1 1'));
    await page.flip(2);
    pictures.push(await page.roll('1 1'));
    await page.flip(2, 9);
    await page.roll('5? 5?');
    pictures.push(await page.roll('4? 4'));
    await page.flip(5);
    await expect.poll(() => shown().board.prompt.detail).toMatch('The 3 rolls since then count');
    await answer([3, 6]);
    await expect.poll(() => shown().game.sheet.rows[0].total).toBe(34);
    await answer([4, 4]);
    await says('Make 8: 3 more');
    expect((await log()).flatMap(({ reported }) => reported ?? []).reverse()).toEqual(pictures);
  });

  test('that shut the box does so, though the tiles are up again before the tap', async () => {
    const { page, answer, shown } = await playing({ rounds: 2, shut: 'scores-zero' });
    for (const [dice, ...tiles] of [
      ['6 6', 9, 3],
      ['6 6', 8, 4],
      ['6 6', 7, 5],
      ['6 3?', 6, 2, 1],
    ]) {
      await page.roll(dice);
      await page.flip(...tiles);
    }
    await page.flip(1, 2, 3, 4, 5, 6, 7, 8, 9);
    await expect.poll(() => shown().box.camera.doubt).not.toBeNull();
    await answer([6, 3]);
    await expect
      .poll(() => shown().game.sheet.rows[0].cells[0])
      .toEqual({ value: 0, mark: 'shut' });
  });

  test('that was played, and is then called no roll, is a missed roll', async () => {
    const { page, says, command } = await playing();
    await page.roll('3 6?');
    await page.flip(9);
    await page.roll('2 2');
    await command({ type: 'not-a-roll' });
    await says('2 rolls went by unseen');
  });

  test('that is typed counts the rolls behind it too', async () => {
    const { page, says, roll } = await playing();
    await page.roll('3 6?');
    await page.flip(9);
    await page.roll('2 2');
    await roll(3, 6);
    await says('Make 4');
  });

  test('can be typed instead, or called no roll', async () => {
    const { page, says, roll, command, doubt } = await playing();
    await page.roll('3 6?');
    await command({ type: 'not-a-roll' });
    await says('Ann to roll');
    await page.roll('3 6?');
    await roll(3, 4);
    await says('Make 7');
    expect(doubt()).toBeNull();
    await page.flip(7);
    await page.roll('1 2');
    await says('Make 3');
  });

  test('outlasts a reload of the page', async () => {
    const { page, says, answer } = await playing();
    await page.roll('6 6');
    await page.flip(9, 3);
    await page.roll('1 6?');
    await page.start();
    await says('The camera is not sure of a die');
    await answer([1, 4]);
    await says('Make 5');
  });

  test('outlasts a pause, and the throws made in it', async () => {
    const { page, says, command, answer } = await playing();
    await page.roll('3 6?');
    await command({ type: 'pause', paused: true });
    await page.roll('1 1');
    await command({ type: 'pause', paused: false });
    await says('The camera is not sure of a die');
    await answer([3, 6]);
    await says('Make 9');
  });

  test('is not asked about in a pause', async () => {
    const { page, says, command } = await playing();
    await command({ type: 'pause', paused: true });
    await page.roll('3 6?');
    await command({ type: 'pause', paused: false });
    await says('Ann to roll');
  });
});

test('a hand that crosses the tray in mid-move does not hide what is left to shut', async () => {
  const { page, says, shown, saved } = await playing();
  await page.roll('4 4');
  await page.flip(5);
  await page.see({ tray: 'moving' });
  await saved();
  expect(shown().board).toMatchObject({
    prompt: { text: 'Make 8: 3 more' },
    dice: { faces: [4, 4] },
  });
  await page.flip(3);
  await says('Ann is rolling…');
});

test('diagnostics count the faces that a camera has read', async () => {
  const { page, roll, call, view } = await playing();
  await page.roll('6 3');
  await page.flip(9);
  await roll(1, 1);
  await call('diagnostics.watch', HOME);
  await expect.poll(() => view('diagnostics:home').faces).toEqual([0, 0, 1, 0, 0, 1]);
});

describe('a doubtful tile', () => {
  test('is marked if it stays so, and can be set by hand', async () => {
    const { page, says, shown, saved, command } = await playing();
    await page.roll('3 2');
    await page.cover(5);
    await saved();
    expect(shown().board.tiles.unclear).toBeUndefined();
    await expect.poll(() => shown().board.tiles.unclear, { timeout: 3 * UNCLEAR_MS }).toEqual([5]);
    expect(shown().board.prompt.detail).toMatch('cannot make out the 5');
    await command({ type: 'by-hand', tile: 5, open: false });
    await says('Ann to roll');
    expect(shown().board.tiles.unclear).toBeUndefined();
  });

  test('holds back a warning that it could undo, and no other', async () => {
    const { page, says, shown, saved } = await playing();
    await page.roll('4 4');
    await page.flip(8);
    await page.cover(8);
    await page.flip(5);
    await saved();
    expect(shown().board.prompt.kind).not.toBe('warning');
    await page.cover(7);
    await says('Raise the 5: 8 + 5 is more than 8');
  });

  test('does not bind under touch-move', async () => {
    const { page, says } = await playing({ misflip: 'ends-turn' });
    await page.roll('4 4');
    await page.flip(9);
    await page.cover(9);
    await sleep(1400);
    page.unknown = 0;
    await page.flip(9);
    await says('Make 8');
  });
});

test.each([
  ['cocked', 'A die is cocked: roll again'],
  ['out-of-tray', 'A die left the tray: roll again'],
  ['too-many', 'Too many dice: roll again'],
])('a throw that is %s says so', async (badThrow, text) => {
  const { page, says } = await playing();
  await page.see({ tray: 'cocked', badThrow });
  await says(text);
  await page.roll('2 3');
  await says('Make 5');
});

test('each trouble has its own words, and the game goes on from where it was', async () => {
  const { page, says, shown } = await playing();
  await page.roll('4 4');
  await page.flip(5);
  const remedies = new Set();
  for (const [trouble, text] of [
    ['unplugged', 'The camera is unplugged'],
    ['busy', 'The camera is busy'],
    ['forbidden', 'Shutbox may not use the camera'],
    ['stalled', 'The camera sends no picture'],
  ]) {
    await page.fail(trouble);
    await says(text);
    remedies.add(shown().board.prompt.detail);
  }
  expect(remedies.size).toBe(4);
  await page.start();
  await page.see({ trouble: 'dark' });
  await says('It is too dark for the camera');
  await page.see({ trouble: null });
  await says('Make 8: 3 more');
  await page.flip(3);
  await page.roll('1 1');
  await says('Make 2');
});

test.each(['unplugged', 'dark'])(
  'a roll played while it was %s can be typed afterwards',
  async (why) => {
    const { page, shown, says, roll } = await playing();
    await page.roll('4 4');
    await page.flip(8);
    await (why === 'dark' ? page.see({ trouble: why }) : page.fail(why));
    page.open ^= 1 << 6;
    await (why === 'dark' ? page.see({ trouble: null }) : page.start());
    await expect.poll(() => shown().board.prompt.detail).toMatch('press D and type it');
    await roll(3, 4);
    await says('Ann to roll');
  },
);

test('a page that falls silent is not believed', async () => {
  const { page, shown } = await playing();
  page.fallSilent();
  await expect.poll(() => shown().board.prompt.kind, { timeout: 5000 }).toBe('offline');
});

test('a game resumes on its camera after a restart, and counts no dice that lie there', async () => {
  const { page, restart, call, game, says, view } = await playing();
  await page.roll('4 4');
  await page.flip(5);
  await says('Make 8: 3 more');
  page.fallSilent();
  await restart();
  expect(view('cameras')).toMatchObject({ known: [{ name: 'The snug' }], wanted: [] });
  await call('table.resume', { ...HOME, game });
  await expect.poll(() => view('cameras').wanted).toMatchObject([{ id: page.id }]);
  await page.see();
  await says('Make 8: 3 more');
});
