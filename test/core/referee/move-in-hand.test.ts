// What the scorer does must not disturb tiles that are rightly down.
import { describe, expect, test } from 'vitest';
import { ScriptedBox } from './scripted-box.ts';

const TOUCH_MOVE = { misflip: 'ends-turn' };
const [UNDO, REDO] = [{ type: 'undo' }, { type: 'redo' }];
const correct = (step, ...dice) => ({ type: 'correct', step, dice });

describe.each(['wired', 'by hand'])('%s', (kind) => {
  function misread(rules = {}, tile = 9) {
    const box = new ScriptedBox(kind, rules);
    box.roll(6, 2);
    box.flip(tile);
    box.waitASecond();
    return box;
  }

  test.each([false, true])('the 9 stands when 6 + 2 is corrected to 6 + 3 (crash: %s)', (crash) => {
    const box = misread();
    expect(box.position).toBe('illegal-flip 9');
    box.tell(correct(0, 6, 3));
    if (crash) box.restart();
    expect([box.position, box.referee.warning]).toEqual(['whole 9', null]);
    box.roll(1, 2);
    expect([box.shut, box.game.phase.dice]).toEqual([[9], [1, 2]]);
  });

  test('undoing that correction asks for the 9 to be raised, and redoing it lets it stand', () => {
    const box = misread();
    box.tell(correct(0, 6, 3));
    box.tell(UNDO);
    expect([box.game.phase.dice, box.position]).toEqual([[6, 2], 'handover 9']);
    box.tell(REDO);
    expect([box.game.phase.dice, box.position]).toEqual([[6, 3], 'whole 9']);
  });

  test('a move stands when a mistaken correction of its roll is undone', () => {
    const box = misread({}, 8);
    box.tell(correct(0, 6, 3));
    box.tell(UNDO);
    expect(box.position).toBe('whole 8');
  });

  test('under touch-move, the correction takes back the foul and the 9 stands', () => {
    const box = misread(TOUCH_MOVE);
    expect(box.scores).toEqual([45]);
    box.tell(correct(0, 6, 3));
    expect([box.scores, box.game.phase.player, box.position]).toEqual([[], 0, 'whole 9']);
    box.tell(UNDO);
    expect([box.scores, box.game.phase.player]).toEqual([[45], 1]);
    box.tell(REDO);
    box.restart();
    box.waitASecond();
    expect([box.scores, box.shut, box.position]).toEqual([[], [9], 'ready 9']);
  });

  test('under touch-move, a tile that was bound for the misread roll is no foul for the true one', () => {
    const box = misread(TOUCH_MOVE, 7);
    box.tell(correct(0, 3, 3));
    box.waitASecond();
    expect([box.scores, box.position]).toEqual([[], 'handover 7']);
  });

  test('a turn that a misread roll had ended goes on, and undo ends it again', () => {
    const box = new ScriptedBox(kind);
    box.roll(1, 1);
    box.flip(2);
    box.roll(1, 1);
    if (kind === 'wired') box.flip(3);
    box.tell(correct(2, 1, 2));
    if (kind === 'by hand') box.flip(3);
    expect([box.scores, box.position]).toEqual([[], 'whole 2 3']);
    box.tell(UNDO);
    expect([box.scores, box.position]).toEqual([[43], kind === 'wired' ? 'handover 2 3' : 'ready']);
    box.tell(REDO);
    expect(box.position).toBe(kind === 'wired' ? 'whole 2 3' : 'partial 2');
  });

  test('correcting an earlier roll leaves the move in hand', () => {
    const box = new ScriptedBox(kind);
    box.roll(4, 5);
    box.flip(9);
    box.roll(4, 4);
    box.flip(8);
    for (const amendment of [correct(0, 6, 3), UNDO, REDO]) {
      box.tell(amendment);
      expect(box.position).toBe('whole 8 9');
    }
  });

  test.each([1, 2, 3])(
    'a latecomer in round %i comes and is undone without lifting a tile',
    (round) => {
      const box = new ScriptedBox(kind, { rounds: 3 });
      for (let turn = 0; turn < 2 * (round - 1); turn++) box.play({ type: 'score', score: 5 });
      box.roll(4, 4);
      box.flip(8);
      const before = box.game;
      box.play({ type: 'join', id: 9 });
      expect([box.game.players[2].total, box.position]).toEqual([5 * (round - 1), 'whole 8']);
      box.tell(UNDO);
      expect([box.game, box.position]).toEqual([before, 'whole 8']);
      box.restart();
      box.roll(1, 2);
      expect(box.shut).toEqual([8]);
    },
  );

  test.each([
    [[8], [8], 'ready 8'],
    [[5], [], kind === 'wired' ? 'handover 5' : 'ready'],
  ])('whoever leaves a pot game with %j down hands on %j', (flips, shut, position) => {
    const box = new ScriptedBox(kind, { stake: 1 }, 3);
    box.roll(4, 4);
    box.flip(...flips);
    box.play({ type: 'leave', player: 0 });
    box.restart();
    expect([box.game.phase.player, box.shut, box.position]).toEqual([1, shut, position]);
  });

  test("someone else's leaving a pot game leaves the move in hand", () => {
    const box = new ScriptedBox(kind, { stake: 1 }, 3);
    box.roll(4, 4);
    box.flip(8);
    box.play({ type: 'leave', player: 2 });
    expect([box.shut, box.position]).toEqual([[], 'whole 8']);
  });
});
