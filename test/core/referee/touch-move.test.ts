import { expect, test } from 'vitest';
import { cleared, move, roll, sit, turn, warning } from './sit.ts';

const ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9];

async function rolledEight() {
  const box = await sit({ rules: { misflip: 'ends-turn' } });
  box.roll([3, 5]);
  box.said();
  return box;
}

test('a wrong flip that is raised within the second costs nothing', async () => {
  const box = await rolledEight();
  box.flip(9);
  box.wait(999);
  box.flip(9);
  box.wait(2000);
  expect(box.said()).toEqual([warning('illegal-flip', [9]), cleared]);
});

test('a wrong flip that binds ends the turn, and every tile of that roll counts as open', async () => {
  const box = await rolledEight();
  box.flipAll(5, 4);
  box.wait(1000);
  expect(box.said()).toEqual([warning('illegal-flip', [4]), turn(45, ALL), cleared]);
  expect(box.sentence).toBe('Ann flipped wrongly and scores 45. Raise the tiles for Bob');
});

test('part of a move binds, and cannot be raised or left out', async () => {
  const box = await rolledEight();
  box.flip(5);
  box.wait(1000);
  box.flipAll(5, 5, 8);
  expect(box.said()).toEqual([warning('raised', [], [5]), cleared, warning('illegal-flip', [8])]);
});

test('a flip after a whole move has bound, or before the first roll, never ends the turn', async () => {
  const box = await sit({ rules: { misflip: 'ends-turn' } });
  box.flip(1);
  box.wait(3000);
  box.flip(1);
  box.play([3, 5], 5, 3, 4);
  box.wait(3000);
  expect(box.said().slice(2)).toEqual([
    roll([3, 5]),
    warning('illegal-flip', [4]),
    move([3, 5]),
    warning('flip-before-roll', [4]),
  ]);
});

test('the second does not run while the link is down or the game is paused', async () => {
  const box = await rolledEight();
  box.flip(9);
  box.unplugged(() => box.wait(5000));
  box.wait(500);
  box.tell({ type: 'pause', paused: true });
  box.wait(5000);
  box.tell({ type: 'pause', paused: false });
  box.wait(500);
  expect(box.game.turns.length).toBe(0);
});

test('a tile that was raised while the lines were being lost does not bind', async () => {
  const box = await rolledEight();
  box.flip(9);
  box.cable = () => [];
  box.wait(500);
  box.flip(9);
  box.wait(750);
  box.cable = (line) => [line];
  box.report();
  expect(box.game.turns.length).toBe(0);
});

test('tiles that were meddled with before a resume are a prompt, not a foul', async () => {
  const box = await rolledEight();
  box.unplugged(() => {
    box.restartApp();
    box.flip(9);
  });
  box.wait(5000);
  expect(box.sentence).toBe('Ann: raise the 9');
});

test('a foul that came of a misread roll is put right by correcting the roll', async () => {
  const box = await sit({ rules: { misflip: 'ends-turn' } });
  box.roll([3, 4]);
  box.flip(8);
  box.wait(1000);
  expect(box.said().at(-2)).toEqual(turn(45, ALL));
  box.tell({ type: 'correct', step: 0, dice: [4, 4] });
  box.wait(1000);
  expect(box.game.turns.length).toBe(0);
  expect(box.said().at(-1)).toEqual(move([8]));
});
