import { describe, expect, test } from 'vitest';
import { cleared, getStuck, move, notCounted, roll, sit, warning } from './sit.ts';

describe('a box with no tray', () => {
  const sitNoTray = () => sit({ features: ['button'] });

  test('flips wait for the dice without a warning, and are judged when they come', async () => {
    const box = await sitNoTray();
    box.flipAll(5, 3);
    box.tell({ type: 'typed-roll', dice: [4, 4] });
    box.flipAll(6, 4);
    expect(box.said()).toEqual([roll([4, 4])]);
    box.tell({ type: 'typed-roll', dice: [2, 4] });
    box.flip(4);
    expect(box.said()).toEqual([move([3, 5]), roll([2, 4])]);
    expect(box.board.tiles.chosen).toEqual([6]);
  });

  test('a wrong move is called out once the dice are known', async () => {
    const box = await sitNoTray();
    box.flip(9);
    box.tell({ type: 'typed-roll', dice: [4, 4] });
    box.tell({ type: 'typed-roll', dice: [1, 1] });
    expect(box.said()).toEqual([
      roll([4, 4]),
      warning('illegal-flip', [9]),
      notCounted('tiles-wrong', [9]),
    ]);
  });

  test('its button rolls dice on screen', async () => {
    const box = await sitNoTray();
    box.press();
    box.wait(1000);
    expect(box.said()).toEqual([roll([expect.any(Number), expect.any(Number)])]);
  });
});

describe('undo', () => {
  test('it reaches back across the end of the game, and waits for the wood', async () => {
    const box = await sit({ players: ['Ann'] });
    getStuck(box);
    box.raiseAll();
    box.tell({ type: 'undo' });
    box.wait(1000);
    expect(box.sentence).toBe('Ann: shut the 2');
    box.flip(2);
    expect(box.sentence).toBe('Ann to roll');
    box.tell({ type: 'redo' });
    expect(box.result.totals).toEqual({ Ann: 43 });
  });

  test('a move that is undone is not accepted again while it lies there', async () => {
    const box = await sit();
    box.play([3, 5], 8);
    box.roll([1, 1]);
    box.tell({ type: 'undo' });
    box.tell({ type: 'undo' });
    box.roll([2, 2]);
    expect(box.said().at(-1)).toEqual(notCounted('tiles-wrong', [8]));
    box.flipAll(8, 5, 3);
    box.roll([2, 2]);
    expect(box.said()).toEqual([cleared, move([3, 5]), roll([2, 2])]);
  });

  test("the box's button takes back a turn's first roll, and no other", async () => {
    const box = await sit();
    box.roll([3, 5]);
    box.press();
    expect(box.sentence).toBe('Ann to roll');
    box.play([3, 5], 8);
    box.roll([1, 1]);
    box.press();
    expect(box.sentence).toBe('Make 2');
  });

  test('a press made with the cable out, or a counter reset, is not acted on', async () => {
    const box = await sit();
    box.roll([3, 5]);
    box.unplugged(() => box.press());
    box.reset();
    expect(box.sentence).toBe('Make 8');
  });

  test('"not a roll" takes back even the roll that ended a turn', async () => {
    const box = await sit();
    getStuck(box);
    box.tell({ type: 'not-a-roll' });
    expect([box.sentence, box.game.turns.length]).toEqual(['Ann to roll', 0]);
    expect(() => box.tell({ type: 'not-a-roll' })).toThrow(/no roll to take back/);
  });

  test("it steps over a computer's turn", async () => {
    const box = await sit({ players: ['Ann', { name: 'Robo', computer: 'perfect' }, 'Cy'] });
    getStuck(box);
    box.tell({ type: 'play', play: { type: 'forfeit' } });
    box.tell({ type: 'undo' });
    expect(box.game.turns.length).toBe(0);
  });
});

test.each([false, true])(
  'a forfeit keeps the move that lies on the wood (paused: %s)',
  async (paused) => {
    const box = await sit();
    box.play([4, 5], 9);
    box.tell({ type: 'pause', paused });
    box.tell({ type: 'play', play: { type: 'forfeit' } });
    expect(box.game.players[0].total).toBe(36);
  },
);

test('dice cannot be typed for a box that cannot be seen', async () => {
  const box = await sit();
  box.tell({ type: 'link-down' });
  expect(() => box.tell({ type: 'typed-roll', dice: [1, 2] })).toThrow(/Nothing can be read/);
});

test('"not a roll" never reaches past a void roll, or past a roll already taken back', async () => {
  const box = await sit({ rules: { stake: 1 } });
  box.roll([1, 1]);
  box.roll([6, 6]);
  box.press();
  expect(() => box.tell({ type: 'not-a-roll' })).toThrow(/no roll to take back/);
  box.flip(2);
  for (let turn = 0; turn < 3; turn++) box.roll([1, 1]);
  box.press();
  box.press();
  expect(box.game.pot).toBe(2);
});

test('dice typed while the tray is still moving count once', async () => {
  const box = await sit({ rules: { stake: 1 } });
  box.play([1, 1], 2);
  box.throwDice();
  box.land([1, 1]);
  box.tell({ type: 'typed-roll', dice: [1, 1] });
  box.settle();
  expect(box.game.pot).toBe(1);
  box.roll([1, 1]);
  expect(box.game.pot).toBe(2);
});

test('a pause outlasts a crash, and ends only when the box can say what was rolled in it', async () => {
  const box = await sit();
  box.tell({ type: 'pause', paused: true });
  box.unplugged(() => {
    box.restartApp();
    box.roll([3, 5]);
    expect(() => box.tell({ type: 'pause', paused: false })).toThrow(/Nothing can be read/);
  });
  box.tell({ type: 'pause', paused: false });
  expect([box.said(), box.sentence]).toEqual([[], 'Ann to roll']);
});

test('a player cannot be skipped once their tiles have been taken as they stand', async () => {
  const box = await sit();
  box.flip(9);
  box.tell({ type: 'accept' });
  expect(() => box.tell({ type: 'play', play: { type: 'skip' } })).toThrow(/This turn has begun/);
});
