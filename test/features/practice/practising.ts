import { expect } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { atHome } from '../../support/at-home.ts';

export const ANN = { name: 'Ann' };
export const BOB = { name: 'Bob' };
/** Its first solve takes seconds. */
export const HEAVY = { ...STANDARD, tiles: 12, rounds: 11 };

export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 5 });

/** The app with the real solver threads, and short ways to play at its home table. */
export async function practising() {
  const opened = await atHome();
  const { call, view, table } = opened;
  const coach = () => view('coach:home');
  const onCoaching = (send) =>
    opened.app.topics.subscribe({ role: 'organiser', send }, ['coach:home']);
  const says = (text) => eventually(() => table.view.board?.prompt.text).toMatch(text);

  async function start(game = {}) {
    const usual = {
      box: { kind: 'simulated' },
      rules: STANDARD,
      seats: [ANN, BOB],
      hints: 'always',
    };
    await call('practice.start', { ...usual, ...game });
    await says(/to roll|is playing/);
  }

  async function roll(dice, ...tiles) {
    const before = table.view.game.eventCount;
    table.box.simulator.box.roll(dice);
    await eventually(() => table.view.game.eventCount).toBeGreaterThan(before);
    for (const tile of tiles) table.box.simulator.box.flip(tile);
    await eventually(() => tiles.some((tile) => table.view.board.tiles.open.includes(tile))).toBe(
      false,
    );
  }
  return { ...opened, coach, onCoaching, says, start, roll };
}
