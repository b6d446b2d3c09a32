import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { rollDice, seededRandom } from '../../../electron/core/game/dice.ts';
import { PRESET_NAMES, PRESETS, STANDARD } from '../../../electron/core/game/rules.ts';
import { COMPUTER_LEVELS } from '../../../electron/core/game/setup.ts';
import { stepsOf } from '../../../electron/core/game/timeline.ts';
import { reviewGame } from '../../../electron/core/solver/review.ts';
import { Solver } from '../../../electron/core/solver/solver.ts';
import { StoreError } from '../../../electron/database/store-error.ts';
import { SimulatorBox } from '../../../electron/devices/simulated/simulator-box.ts';
import { Computers } from '../../../electron/features/practice/computers.ts';
import { dealAgain, scriptOf } from '../../../electron/features/practice/same-dice.ts';
import { counselFor } from '../../../electron/features/practice/views/counsel.ts';
import { open, roll } from '../../core/solver/games.ts';
import { loneTable } from '../../support/lone-table.ts';

const solver = new Solver();
const seatsOf = (...levels) => levels.map((computer, seat) => ({ name: `C${seat}`, computer }));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function seat(rules, seats, { journal = async () => {}, events = [], ...options } = {}) {
  const random = seededRandom(5);
  const { table, gameOf } = loneTable(journal, random);
  const failures = [];
  const computers = new Computers({
    table,
    adviser: { counsel: async (game) => counselFor(solver, game, 'score') },
    whim: seededRandom(6),
    drawDice: (count) => rollDice(count, random),
    onFailure: (error) => failures.push(error),
    ...options,
  });
  table.on('change', () => computers.keepUp());
  const game = { id: 'g', ...gameOf(rules, seats), source: 'simulated', tournament: null };
  table.resume({ game, events, times: [], lastBox: { source: 'simulated', id: null } });
  return { table, computers, failures, steps: () => stepsOf(table.live.referee.timeline) };
}

test.each(PRESET_NAMES)(
  'computers play %s to its end, the perfect one flawlessly',
  async (name) => {
    const seats = seatsOf(...COMPUTER_LEVELS, 'perfect');
    const { table, failures, steps } = seat(PRESETS[name], seats);
    await vi.runAllTimersAsync();
    expect([table.playing, failures]).toEqual([false, []]);
    const plays = steps().map(({ play }) => play);
    const { decisions } = reviewGame(solver, table.live.header.setup, plays);
    expect(decisions.filter(({ player, cost }) => player >= 2 && cost > 0)).toEqual([]);
  },
  30_000,
);

test('a computer plays slowly enough to follow, and stops while paused', async () => {
  const { table, steps } = seat(STANDARD, seatsOf('careless'));
  await table.connect(new SimulatorBox(seededRandom(1)));
  await vi.advanceTimersByTimeAsync(2000);
  expect(steps()).toHaveLength(1);
  table.command({ type: 'pause', paused: true });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(steps()).toHaveLength(1);
  table.command({ type: 'pause', paused: false });
  await vi.advanceTimersByTimeAsync(1500);
  expect(steps()).toHaveLength(2);
});

test('a hurried computer plays fast, until a person is up', async () => {
  const seats = [...seatsOf('careless'), { name: 'Ann' }];
  const { table, computers, steps } = seat({ ...STANDARD, rounds: 2, shut: 'scores-zero' }, seats);
  await vi.advanceTimersByTimeAsync(10);
  computers.hurry();
  await vi.advanceTimersByTimeAsync(2400);
  expect(table.live.referee.timeline.game.phase.player).toBe(1);

  computers.hurry();
  table.command({ type: 'play', play: { type: 'score', score: 20 } });
  const played = steps().length;
  await vi.advanceTimersByTimeAsync(2400);
  expect(steps()).toHaveLength(played);
  expect(table.view.board.prompt).toMatchObject({
    text: 'Ann is stuck on 20',
    detail: 'C0 is next.',
  });
});

test('a move that was worked out for a position that has passed is never played', async () => {
  const late = Promise.withResolvers();
  const adviser = { counsel: (game) => late.promise.then(() => counselFor(solver, game, 'score')) };
  const seats = [...seatsOf('perfect'), { name: 'Ann' }];
  const { table, steps, failures } = seat(STANDARD, seats, { adviser, drawDice: () => [4, 4] });
  await vi.advanceTimersByTimeAsync(10_000);
  table.command({ type: 'play', play: { type: 'forfeit' } });
  late.resolve();
  await vi.runAllTimersAsync();
  expect(steps().map(({ play }) => play.type)).toEqual(['roll', 'forfeit']);
  expect(failures).toEqual([]);
});

const ANN = { name: 'Ann' };
const [LOFTY] = seatsOf('highest-first');

test.each([
  ['a forfeit', [LOFTY, ANN], [], { type: 'play', play: { type: 'forfeit' } }, ['forfeit']],
  ['an undo', [ANN, LOFTY], [{ type: 'score', score: 9 }], { type: 'undo' }, []],
  ['a pause', [LOFTY, ANN], [], { type: 'pause', paused: true }, []],
])(
  'a computer does not play while %s is being written',
  async (_, seats, events, command, plays) => {
    const journal = () => new Promise((resolve) => setTimeout(resolve, 5000));
    const { table, steps, failures } = seat(STANDARD, seats, { journal, events });
    while (!table.shown) await vi.advanceTimersByTimeAsync(100);
    table.command(command);
    await vi.runAllTimersAsync();
    expect([steps().map(({ play }) => play.type), failures]).toEqual([plays, []]);
  },
);

test('a computer waits while a write has failed, and goes on once it works', async () => {
  let full = false;
  const journal = async () =>
    full ? Promise.reject(new StoreError('full', 'The disk is full.')) : undefined;
  const { table, steps } = seat(STANDARD, [LOFTY, ANN], { journal });
  await vi.advanceTimersByTimeAsync(100);
  full = true;
  table.command({ type: 'by-hand', tile: 1, open: true });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(steps()).toEqual([]);
  full = false;
  await vi.runAllTimersAsync();
  expect(table.live.referee.timeline.game.turns).toHaveLength(1);
});

test('a stuck person’s tiles stay on show until the computer rolls', async () => {
  const events = [open(2, 5, 7), roll(6, 4)];
  const { table } = seat(STANDARD, [ANN, LOFTY], { events });
  await vi.advanceTimersByTimeAsync(2400);
  expect(table.view.board.tiles.open).toEqual([2, 5, 7]);
  await vi.advanceTimersByTimeAsync(200);
  expect(table.view.board.tiles.open).toHaveLength(9);
});

test('the game pauses if the solver fails', async () => {
  const adviser = { counsel: () => Promise.reject(new Error('out of memory')) };
  const { table, failures } = seat(STANDARD, seatsOf('perfect'), {
    adviser,
    drawDice: () => [4, 4],
  });
  await vi.runAllTimersAsync();
  expect([table.view.board.prompt.kind, failures.length]).toEqual(['paused', 1]);
});

test('with the same dice, each player has their own rolls however the other plays', async () => {
  const rules = { ...STANDARD, rounds: 3, shut: 'scores-zero', firstPlayer: 'roll-off' };
  const first = seat(rules, seatsOf('careless', 'highest-first'));
  await vi.runAllTimersAsync();
  const script = scriptOf(first.steps());
  const fresh = seededRandom(99);
  const again = seat(rules, seatsOf('highest-first', 'highest-first'), {
    drawDice: (count) => dealAgain(script, again.table.live.referee.timeline, count, fresh),
  });
  await vi.runAllTimersAsync();

  const playsOf = ({ steps }, player) =>
    steps()
      .filter(({ before }) => before.phase.player === player)
      .map(({ play }) => play);
  expect(playsOf(again, 1)).toEqual(playsOf(first, 1));
  expect(playsOf(again, 0)).not.toEqual(playsOf(first, 0));
});
