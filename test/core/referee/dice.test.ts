import { describe, expect, test } from 'vitest';
import { makeLine } from '../../../firmware-protocol/line.ts';
import { cleared, getStuck, move, notCounted, roll, sit, turn, warning } from './sit.ts';

const FULL = '111111111';
const state = (boot, number, dice, tiles = FULL, atRoll = tiles) =>
  makeLine(['STATE', boot, tiles, 'still', number, dice, atRoll, 0]);

describe('void rolls', () => {
  test('each is called once, and the warning lasts until the next roll or flip', async () => {
    const box = await sit();
    box.play([3, 5], 5);
    box.roll([6, 6]);
    box.wait(3000);
    box.roll([6, 6]);
    expect(box.sentence).toBe('Roll not counted: make 8 first');
    box.flip(3);
    const unfinished = notCounted('move-unfinished');
    expect(box.said()).toEqual([roll([3, 5]), unfinished, unfinished, cleared]);
  });

  test('wrong tiles void a roll, even when they are put right before it is reported', async () => {
    const box = await sit();
    box.throwDice();
    box.flip(4);
    box.land([2, 2]);
    box.flip(4);
    box.settle();
    expect(box.said()).toEqual([notCounted('tiles-wrong', [4]), cleared]);
    expect(box.board.prompt).toMatchObject({
      text: 'Ann to roll',
      detail: 'The roll of 2 + 2 did not count.',
    });
  });

  test('a roll before the tiles are raised is void', async () => {
    const box = await sit();
    getStuck(box);
    box.roll([3, 3]);
    expect(box.said().at(-1)).toEqual(notCounted('tiles-wrong', [2]));
  });

  test('the number of dice is judged after the move that lies on the wood', async () => {
    const box = await sit({ rules: { oneDie: 'after-first-move', oneDieForced: true } });
    box.roll([4]);
    box.play([4, 4], 8);
    box.roll([4, 4]);
    expect(box.sentence).toBe('Roll not counted: roll one die');
    box.roll([4]);
    const wrongCount = notCounted('dice-count');
    expect(box.said()).toEqual([
      wrongCount,
      cleared,
      roll([4, 4]),
      wrongCount,
      cleared,
      move([8]),
      roll([4]),
    ]);
  });

  test('a roll-off ignores the tiles, voids two dice and prints no roll', async () => {
    const box = await sit({ rules: { firstPlayer: 'roll-off' } });
    box.flip(3);
    box.roll([2, 2]);
    box.roll([2]);
    box.roll([6]);
    expect(box.said()).toEqual([notCounted('dice-count'), cleared]);
    expect(box.sentence).toBe('Bob: raise the 3');
  });

  test('a cocked die is warned of until the dice are thrown or typed again', async () => {
    const box = await sit();
    box.throwDice();
    box.settle();
    box.wait(1000);
    box.tell({ type: 'typed-roll', dice: [2, 3] });
    box.wait(1000);
    expect(box.said()).toEqual([warning('cocked'), cleared, roll([2, 3])]);
  });
});

describe('telling rolls apart', () => {
  async function meeting(number, dice) {
    const box = await sit();
    box.events = [];
    box.restartApp();
    box.send(state(7, number, dice));
    return box;
  }

  test('the roll that a box shows at first is history', async () => {
    const box = await meeting(40, '3+5');
    box.send(state(7, 40, '3+5'));
    expect(box.said()).toEqual([]);
  });

  test.each([
    ['the next number, with the same dice', 40, state(7, 41, '3+5')],
    ['1 after 65535', 65535, state(7, 1, '3+5')],
    ['the first roll of a new boot', 40, state(8, 1, '3+5')],
    ['a counter that falls to 1', 40, state(7, 1, '3+5')],
  ])('%s is one new roll', async (_, number, line) => {
    const box = await meeting(number, '3+5');
    box.send(line);
    box.send(line);
    expect(box.said()).toEqual([roll([3, 5])]);
  });

  test.each([
    [40, 42, 2],
    [65533, 65535, 2],
    [65534, 1, 2],
    [65535, 2, 2],
    [65530, 3, 8],
    [65000, 1, 536],
    [40, 3, 3],
  ])('from roll %i to roll %i, %i are missed', async (before, after, count) => {
    const box = await meeting(before, '3+5');
    box.send(state(7, after, '2+2'));
    expect(box.said()).toEqual([notCounted('missed-rolls')]);
    expect(box.referee.missed.count).toBe(count);
  });

  test('the same number with other dice is a new boot', async () => {
    const box = await meeting(1, '3+5');
    box.send(state(7, 1, '2+2'));
    expect(box.said()).toEqual([roll([2, 2])]);
  });

  test('a reset leaves a roll awaiting its move', async () => {
    const box = await sit();
    box.play([3, 5], 5);
    box.reset();
    box.flip(3);
    box.roll([1, 1]);
    expect(box.said()).toEqual([roll([3, 5]), move([3, 5]), roll([1, 1])]);
  });

  test('after a crash, an old roll is not counted again and a new one is', async () => {
    const box = await sit();
    box.roll([3, 5]);
    box.restartApp();
    box.flip(8);
    box.unplugged(() => {
      box.restartApp();
      box.play([1, 1], 2);
    });
    expect(box.said()).toEqual([roll([3, 5]), move([8]), roll([1, 1])]);
  });

  test('rolls made in a pause are spent', async () => {
    const box = await sit();
    box.tell({ type: 'pause', paused: true });
    box.play([1, 2], 7);
    box.play([3, 4], 7);
    box.tell({ type: 'pause', paused: false });
    box.wait(500);
    expect([box.said(), box.sentence]).toEqual([[], 'Ann to roll']);
  });
});

describe('missed rolls', () => {
  async function missed() {
    const box = await sit();
    box.play([3, 5], 5, 3);
    box.unplugged(() => {
      box.play([4, 5], 9);
      box.play([2, 4], 4, 2);
    });
    expect(box.said()).toEqual([roll([3, 5]), notCounted('missed-rolls')]);
    return box;
  }

  test('nothing is judged until the scorer decides', async () => {
    const box = await missed();
    box.flip(8);
    box.roll([1, 1]);
    expect([box.said(), box.sentence]).toEqual([
      [notCounted('missed-rolls')],
      '3 rolls went by unseen',
    ]);
  });

  test('they can be entered, and the moves are read off the wood', async () => {
    const box = await missed();
    box.tell({ type: 'typed-roll', dice: [4, 5] });
    expect(box.said()).toEqual([]);
    box.tell({ type: 'typed-roll', dice: [2, 4] });
    expect(box.said()).toEqual([cleared, move([3, 5]), roll([4, 5]), move([9]), roll([2, 4])]);
    expect(box.sentence).toBe('Ann to roll');
  });

  test('rolls that do not lead to the tiles are refused', async () => {
    const box = await missed();
    box.tell({ type: 'typed-roll', dice: [4, 5] });
    expect(() => box.tell({ type: 'typed-roll', dice: [1, 1] })).toThrow(
      /does not lead to the tiles/,
    );
  });

  test('they may reach into the next turn, when only one score is possible', async () => {
    const box = await sit();
    box.play([1, 1], 2);
    box.unplugged(() => {
      box.roll([1, 1]);
      box.raiseAll();
      box.play([3, 5], 5);
    });
    box.tell({ type: 'typed-roll', dice: [1, 1] });
    box.tell({ type: 'typed-roll', dice: [3, 5] });
    expect(box.said().slice(-2)).toEqual([turn(43, expect.anything()), roll([3, 5], 'Bob')]);
    expect(box.sentence).toBe('Make 8: 3 more');
  });

  test('a whole missed turn is not mistaken for its first roll', async () => {
    const box = await sit();
    box.unplugged(() => {
      getStuck(box);
      box.raiseAll();
    });
    box.tell({ type: 'typed-roll', dice: [1, 1] });
    box.tell({ type: 'typed-roll', dice: [1, 1] });
    expect([box.sentence, box.game.players[0].total]).toEqual(['Bob to roll', 43]);
  });

  test('the scorer can say that only some of them should count', async () => {
    const box = await sit();
    box.unplugged(() => [[3, 5], [2], [6]].forEach((dice) => box.roll(dice)));
    box.tell({ type: 'typed-roll', dice: [3, 5] });
    box.tell({ type: 'all-entered' });
    expect(box.sentence).toBe('Make 8');
  });

  test('the tiles can be taken as they stand', async () => {
    const box = await missed();
    box.tell({ type: 'accept' });
    box.roll([1, 1]);
    expect(box.said()).toEqual([cleared, roll([1, 1]), turn(22, [1, 6, 7, 8])]);
  });

  test('the tiles can be put back, and the move that was seen can stay', async () => {
    const box = await missed();
    box.tell({ type: 'put-back' });
    expect(box.sentence).toBe('Ann: raise 2, 4 and 9');
    box.flipAll(9, 4, 2);
    box.roll([1, 1]);
    expect(box.said()).toEqual([cleared, move([3, 5]), roll([1, 1])]);
  });

  test('they are still missed after a crash', async () => {
    const box = await missed();
    box.restartApp();
    box.report();
    expect(box.sentence).toBe('2 rolls went by unseen');
  });
});

describe('a roll made while the box had no power', () => {
  async function afterPowerCut() {
    const box = await sit();
    box.play([5, 4], 9);
    box.unplugged(() => {
      box.roll([4, 4]);
      box.reset();
    });
    box.flip(8);
    box.said();
    return box;
  }

  test('can be typed after its move is down', async () => {
    const box = await afterPowerCut();
    expect(box.board.prompt.detail).toContain('while the box was off');
    box.tell({ type: 'typed-roll', dice: [4, 4] });
    box.roll([1, 2]);
    expect(box.said()).toEqual([cleared, move([9]), roll([4, 4]), move([8]), roll([1, 2])]);
  });

  test('is void if it does not explain the tiles', async () => {
    const box = await afterPowerCut();
    box.tell({ type: 'typed-roll', dice: [1, 2] });
    expect(box.said()).toEqual([notCounted('tiles-wrong', [8])]);
  });
});
