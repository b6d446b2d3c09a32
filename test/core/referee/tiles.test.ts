import { expect, test } from 'vitest';
import { cleared, getStuck, move, roll, sit, turn, warning } from './sit.ts';

test('a move is counted down, accepted, and final only with the next roll', async () => {
  const box = await sit();
  expect(box.sentence).toBe('Ann to roll');
  box.play([3, 5], 5);
  expect(box.sentence).toBe('Make 8: 3 more');
  box.flip(3);
  expect(box.sentence).toBe('Ann to roll');
  box.flipAll(5, 3, 8);
  box.roll([1, 2]);
  expect(box.said()).toEqual([roll([3, 5]), move([8]), roll([1, 2])]);
});

test('a flip before the roll is warned of until it is raised', async () => {
  const box = await sit();
  box.flip(6);
  expect(box.sentence).toBe('Raise the 6: roll first');
  box.wait(2000);
  box.flip(6);
  expect(box.said()).toEqual([warning('flip-before-roll', [6]), cleared]);
});

test.each([
  [{}, [5, 4], [4], 'Raise the 4: 5 + 4 is more than 8'],
  [{}, [4, 5], [5], 'Raise the 5: 4 + 5 is more than 8'],
  [{}, [9], [9], 'Raise the 9: 9 is more than 8'],
  [{}, [4, 2], [2], 'Raise the 2: no open tiles make the other 2'],
  [{}, [7, 5, 3], [7], 'Raise the 7: 7 + 5 + 3 is more than 8'],
  [{}, [8, 9, 7], [7, 9], 'Raise 7 and 9: 8 + 9 + 7 is more than 8'],
  [{ move: 'two-tiles' }, [1, 2], [2], 'Raise the 2: make 8 with two tiles at most'],
  [{ move: 'jackpot' }, [3, 5], [5], 'Raise the 5: shut one tile, 3, 5 or 8'],
])(
  'with %j and a roll of 8, flipping %j means raising %j',
  async (rules, flips, raise, sentence) => {
    const box = await sit({ rules });
    box.play([3, 5], ...flips);
    expect(box.said().at(-1)).toEqual(warning('illegal-flip', raise));
    expect(box.sentence).toBe(sentence);
  },
);

test('a played tile that comes up must be shut again', async () => {
  const box = await sit();
  box.play([4, 5], 9);
  box.roll([3, 5]);
  box.said();
  box.flip(9);
  expect(box.sentence).toBe('Shut the 9 again');
  box.flipAll(5, 4, 9, 4);
  expect(box.said()).toEqual([
    warning('raised', [], [9]),
    warning('raised', [4], [9]),
    warning('illegal-flip', [4]),
    cleared,
  ]);
});

test('a handover is a prompt, and nothing in it is warned of or scored', async () => {
  const box = await sit();
  getStuck(box);
  expect(box.said().at(-1)).toEqual(turn(43, [1, 3, 4, 5, 6, 7, 8, 9]));
  expect(box.sentence).toBe('Ann is stuck on 43. Raise the tiles for Bob');
  box.flipAll(7, 2);
  expect(box.board.tiles.raise).toEqual([7]);
  box.flip(7);
  expect(box.board.prompt).toMatchObject({
    text: 'Bob to roll',
    detail: expect.stringContaining('Pass the dice to Bob'),
  });
  expect(box.said()).toEqual([]);
});

test('a shut is final at once', async () => {
  const box = await sit();
  for (const [dice, ...tiles] of [
    [[6, 6], 9, 3],
    [[6, 6], 8, 4],
    [[6, 6], 7, 5],
    [[4, 5], 6, 2, 1],
  ])
    box.play(dice, ...tiles);
  expect(box.said().slice(-2)).toEqual([move([1, 2, 6]), turn(0, [])]);
  expect(box.result).toMatchObject({ winners: ['Ann'], totals: { Ann: 0 } });
});

test('while the tray moves no warning begins, and an old one still clears', async () => {
  const box = await sit();
  box.flip(2);
  box.throwDice();
  box.flip(2);
  box.land([3, 5]);
  box.flipAll(5, 4);
  expect(box.said()).toEqual([warning('flip-before-roll', [2]), cleared]);
  box.settle();
  expect(box.said()).toEqual([roll([3, 5]), warning('illegal-flip', [4])]);
});

test('tiles beyond those of the rules are ignored', async () => {
  const box = await sit({ tileCount: 12 });
  box.flip(11);
  box.play([6, 6], 12);
  expect(box.board.prompt.detail).toBe(
    'These rules use tiles 1 to 9, so shutting 11 and 12 does nothing.',
  );
  box.flipAll(9, 3);
  box.roll([1, 1]);
  expect(box.said()).toEqual([roll([6, 6]), move([3, 9]), roll([1, 1])]);
});

test('a tile that is set by hand ignores its switch, and goes back up for the next turn', async () => {
  const box = await sit();
  box.flip(2);
  box.tell({ type: 'by-hand', tile: 2, open: true });
  box.roll([1, 1]);
  box.tell({ type: 'by-hand', tile: 2, open: false });
  box.roll([1, 1]);
  expect(box.said().slice(1)).toEqual([
    cleared,
    roll([1, 1]),
    move([2]),
    roll([1, 1]),
    turn(43, expect.anything()),
  ]);
  box.restartApp();
  box.report();
  expect(box.sentence).toBe('Bob to roll');
});
