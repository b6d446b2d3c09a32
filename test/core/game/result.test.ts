import { describe, expect, test } from 'vitest';
import { finishingOrder, resultOf } from '../../../electron/core/game/result.ts';
import { PRESETS } from '../../../electron/core/game/rules.ts';
import { officialResult } from '../../../electron/core/game/ruling.ts';
import { leave, timelineOf } from './games.ts';

const column = ({ players }, key) => players.map((player) => player[key]);
const JOIN = { type: 'join', id: 9 };

describe('places', () => {
  test.each([
    ['the lowest score', {}, [9, 4, 20, 9], 'score', [2, 1, 4, 2]],
    ['the highest score', PRESETS.highest, [9, 4, 20], 'score', [2, 3, 1]],
    ['a shared win', { ties: 'shared' }, [4, 9, 4], 'score', [1, 3, 1]],
    ['a play-off', {}, [5, 9, 5, 30, 20], 'play-off', [2, 3, 1]],
    ['a shut before all have thrown', {}, [9, 0], 'shut', [2, 1, null]],
    ['a shut from behind', { rounds: 2 }, [3, 40, 2, 4, 0], 'shut', [2, 1, 3]],
    ['elimination', PRESETS.survivor, [30, 10, 40, 16, 10, 10], 'last-in', [2, 1, 3]],
    ['a pot', PRESETS.pot, ['forfeit', 0], 'balance', [3, 1, 2]],
    ['a walkover', {}, [1, leave(0)], 'walkover', [null, 1]],
    ['the best score going home', {}, [1, leave(0), 9, 8], 'score', [null, 2, 1]],
    ['a late entry', { rounds: 2 }, [5, 20, JOIN, 30, 30, 20], 'score', [1, 3, 2]],
    ['giving up', {}, [1, 'abandon'], 'abandoned', [null, null]],
  ])('after %s', (_, rules, plays, ending, places) => {
    const seats = places.length - Number(plays.includes(JOIN));
    const result = resultOf(timelineOf(rules, seats, ...plays).game);
    expect([result.ending, column(result, 'place')]).toEqual([ending, places]);
  });

  test("are shared by team-mates, and go by the team's total", () => {
    const result = resultOf(timelineOf(PRESETS.teams, 4, 1, 8, 20, 9).game);
    expect([result.teamTotals, column(result, 'place')]).toEqual([
      [21, 17],
      [2, 1, 2, 1],
    ]);
    expect(finishingOrder(result)).toEqual([1, 3, 0, 2]);
  });

  test('leave out a team-mate who went home, whose credit is in the total but is no turn', () => {
    const result = resultOf(timelineOf(PRESETS.teams, 4, leave(2), 1, 20, 9).game);
    expect([result.teamTotals, column(result, 'place')]).toEqual([
      [21, 29],
      [1, 2, null, 2],
    ]);
    expect([column(result, 'scores'), finishingOrder(result)]).toEqual([
      [[1], [20], [], [9]],
      [0, 1, 3, 2],
    ]);
  });
});

describe('the official result', () => {
  const scores = (totals, winner = null) => ({
    kind: 'scores',
    sides: totals.map((total, player) => ({ players: [player], total })),
    winner,
  });
  const played = timelineOf({}, 2, 34, 43);

  test('is the play, unless a ruling says otherwise', () => {
    const asPlayed = { result: resultOf(played.game), mark: null };
    expect(officialResult(played, { kind: 'in-play' })).toEqual(asPlayed);
    expect(officialResult(played, scores([34, 43]))).toEqual(asPlayed);
    expect(officialResult(played, scores([34, 43], 0))).toEqual(asPlayed);
    expect(officialResult(timelineOf({}, 2, 34), { kind: 'in-play' }).result).toBe(null);
  });

  test('takes corrected scores, with the places that follow', () => {
    expect(officialResult(played, scores([44, 43]))).toEqual({
      mark: 'corrected',
      result: {
        ending: 'score',
        winners: [1],
        teamTotals: null,
        players: [
          { side: 0, status: 'in', total: 44, scores: [44], shuts: 0, place: 2 },
          { side: 1, status: 'in', total: 43, scores: [43], shuts: 0, place: 1 },
        ],
      },
    });
  });

  test('keeps the turns behind a corrected total of several', () => {
    const { result } = officialResult(timelineOf({ rounds: 2 }, 2, 5, 6, 7, 8), scores([20, 14]));
    expect([column(result, 'scores'), result.winners]).toEqual([
      [
        [5, 7],
        [6, 8],
      ],
      [1],
    ]);
  });

  test.each([
    [[7, 9], null, 'score', [1, 2], [0, 0]],
    [[7, 7], 1, 'play-off', [2, 1], [0, 0]],
    [[7, 7], null, 'score', [1, 1], [0, 0]],
    [[0, null], 0, 'shut', [1, null], [1, 0]],
    [[null, null], 1, 'score', [null, 1], [0, 0]],
  ])('can be typed as %j, won by %s', (totals, winner, ending, places, shuts) => {
    const { result, mark } = officialResult(timelineOf({}, 2), scores(totals, winner));
    expect([mark, result.ending, column(result, 'total')]).toEqual(['typed', ending, totals]);
    expect([column(result, 'place'), column(result, 'shuts')]).toEqual([places, shuts]);
  });

  test('keeps the play-off turns of someone whose one score is corrected', () => {
    const { result } = officialResult(timelineOf({}, 2, 7, 7, 3, 4), scores([9, 7]));
    expect(column(result, 'scores')).toEqual([
      [9, 3],
      [7, 4],
    ]);
  });

  test('can change only who won a play-off', () => {
    const { result, mark } = officialResult(timelineOf({}, 2, 7, 7, 3, 4), scores([7, 7], 1));
    expect([mark, result.ending, result.winners]).toEqual(['corrected', 'play-off', [1]]);
  });

  test('can give the win to someone who was wrongly said to have left', () => {
    const { result } = officialResult(timelineOf({}, 2, 3, leave(0)), scores([3, 9]));
    expect([result.winners, column(result, 'place')]).toEqual([[0], [1, 2]]);
  });

  test('has no winner once it is annulled', () => {
    for (const timeline of [played, timelineOf({}, 2, 34)]) {
      const { result, mark } = officialResult(timeline, { kind: 'annulled' });
      expect([mark, result.winners, column(result, 'place')]).toEqual([
        'annulled',
        [],
        [null, null],
      ]);
    }
  });

  test('of a match that was cut short stands only if the game ended in a walkover', () => {
    const cutShort = (timeline) => officialResult(timeline, { kind: 'cut-short' });
    expect(cutShort(timelineOf({}, 2, 3, leave(0)))).toMatchObject({
      mark: null,
      result: { winners: [1] },
    });
    expect(cutShort(played)).toMatchObject({ mark: 'annulled', result: { winners: [] } });
  });
});

test('a ruled total decides who is out of an elimination game', () => {
  const timeline = timelineOf(PRESETS.survivor, 3, 30, 20, 10, 20, 20, 10, 10, 10);
  const sides = [50, 40, 47].map((total, player) => ({ players: [player], total }));
  const { result } = officialResult(timeline, { kind: 'scores', sides, winner: 1 });
  expect(column(resultOf(timeline.game), 'status')).toEqual(['out', 'out', 'in']);
  expect(column(result, 'status')).toEqual(['out', 'in', 'out']);
  expect(column(result, 'place')).toEqual([3, 1, 2]);
});
