import { describe, expect, test } from 'vitest';
import { resultOf } from '../../../electron/core/game/result.ts';
import { PRESETS } from '../../../electron/core/game/rules.ts';
import { leaders, scoreToBeat } from '../../../electron/core/game/standings.ts';
import { tilesOf } from '../../../electron/core/game/tiles.ts';
import { leave, timelineOf } from './games.ts';

const NAMES = 'ABCD';
const after = (rules, names, ...plays) => timelineOf(rules, names.split(' ').length, ...plays).game;
const up = (game) => NAMES[game.phase.player];
const outcome = (game) => {
  const { winners, players } = resultOf(game);
  const totals = Object.fromEntries(players.map(({ total }, player) => [NAMES[player], total]));
  return [game.phase.kind, winners.map((player) => NAMES[player]), totals];
};
const die = (face) => ({ type: 'roll', dice: [face] });

describe('winning', () => {
  test('a shut wins at once, whatever the totals', () => {
    expect(outcome(after({ rounds: 3 }, 'A B C', 3, 40, 5, 4, 0))).toEqual([
      'over',
      ['B'],
      { A: 7, B: 40, C: 5 },
    ]);
  });

  test('alone, a shut ends only that turn', () => {
    expect(after({ rounds: 2 }, 'A', 0).round).toBe(2);
  });

  test('a play-off is among the tied, compares only its own turns, and is left out of the totals', () => {
    expect(up(after({}, 'A B C', 5, 9, 5, 7))).toBe('C');
    expect(outcome(after({}, 'A B C', 5, 9, 5, 7, 7, 30, 20))).toEqual([
      'over',
      ['C'],
      { A: 5, B: 9, C: 5 },
    ]);
  });

  test('those who go out together and level play off, and nobody is eliminated in it', () => {
    expect(outcome(after(PRESETS.survivor, 'A B', 30, 30, 20, 20, 9, 8))).toEqual([
      'over',
      ['B'],
      { A: 50, B: 50 },
    ]);
  });

  test('a total of exactly the limit stays in, and elimination waits for the end of the round', () => {
    expect(up(after(PRESETS.survivor, 'A B', 40, 1, 40))).toBe('B');
    expect(after(PRESETS.survivor, 'A B', 40, 1, 5, 1).round).toBe(3);
  });

  test('among equal balances, whoever took a pot last wins', () => {
    expect(outcome(after({ stake: 2, rounds: 2 }, 'A B', 0, 0))).toEqual([
      'over',
      ['B'],
      { A: 0, B: 0 },
    ]);
  });

  test('only the tied highest roll off again, and the order goes on as listed', () => {
    const game = after(
      { firstPlayer: 'roll-off' },
      'A B C',
      die(2),
      die(5),
      die(5),
      die(1),
      die(3),
    );
    expect(game.order).toEqual([2, 0, 1]);
  });

  test('nobody leads for not having played yet', () => {
    const game = after({ rounds: 2 }, 'A B C', 10, 4, 8, 1);
    expect([leaders(game), scoreToBeat(game)]).toEqual([[[0]], 11]);
  });

  test('places go by rounds survived, then by total, and equals share one', () => {
    const game = after(PRESETS.survivor, 'A B C D', 30, 10, 30, 10, 16, 30, 16, 10, 30, 5);
    expect(resultOf(game).players.map(({ place }) => place)).toEqual([3, 2, 3, 1]);
  });
});

describe('the scorer', () => {
  test('a skipped player plays at the end of the round, and in their own place in the next', () => {
    expect(up(after({ rounds: 2 }, 'A B', 'skip'))).toBe('B');
    expect(up(after({ rounds: 2 }, 'A B', 'skip', 5))).toBe('A');
    expect(up(after({ rounds: 2 }, 'A B', 'skip', 5, 6))).toBe('A');
    expect(() => after({}, 'A B', 5, 'skip')).toThrow(/Nobody else is left to play/);
  });

  test('a forfeit is the worst that can happen, whichever score wins', () => {
    expect(after({}, 'A B', 'forfeit').players[0].total).toBe(45);
    expect(after(PRESETS.highest, 'A B', 'forfeit').players[0].total).toBe(0);
  });

  test('a latecomer is given the worst score of each missed round', () => {
    const game = after({ rounds: 2 }, 'A B', 5, 20, { type: 'join', id: 2 }, 30, 30, 1);
    expect(outcome(game)).toEqual(['over', ['C'], { A: 35, B: 50, C: 21 }]);
  });

  test('a player who leaves cannot win, and the last one left does', () => {
    expect(outcome(after({}, 'A B C', 1, leave(0), 9, 8))).toEqual([
      'over',
      ['C'],
      { A: 1, B: 9, C: 8 },
    ]);
    expect(after({}, 'A B', 1, leave(0)).phase).toMatchObject({ winners: [1], ending: 'walkover' });
  });

  test('a team gains nothing by sending a player home', () => {
    expect(outcome(after(PRESETS.teams, 'A B C D', leave(2), 9, 20, 3))).toEqual([
      'over',
      ['B', 'D'],
      { A: 9, B: 20, C: 20, D: 3 },
    ]);
  });

  test('a score that no tiles make is refused', () => {
    expect(() => after({}, 'A', 46)).toThrow(/No set of open tiles scores 46/);
    expect(() => after({ scoring: 'digits' }, 'A', 421)).toThrow(/421/);
  });

  test('a correction is played through the rules, even across the end of the game', () => {
    const stuck = [
      { type: 'set-tiles', open: tilesOf([7]) },
      { type: 'roll', dice: [2, 4] },
    ];
    expect(after({}, 'A', ...stuck).phase.kind).toBe('over');
    const corrected = [...stuck, { type: 'correct', step: 1, dice: [3, 4] }];
    expect(after({}, 'A', ...corrected).phase).toMatchObject({ dice: [3, 4] });
    expect(after({}, 'A', ...corrected, 'undo').phase.kind).toBe('over');
  });

  test('a correction that later play does not fit is refused', () => {
    const played = [
      { type: 'roll', dice: [3, 5] },
      { type: 'move', tiles: tilesOf([8]) },
    ];
    expect(after({}, 'A', ...played, { type: 'correct', step: 0, dice: [4, 4] }).phase.rolls).toBe(
      1,
    );
    expect(() => after({}, 'A', ...played, { type: 'correct', step: 0, dice: [3, 4] })).toThrow(
      /does not fit 3 \+ 4/,
    );
  });
});
