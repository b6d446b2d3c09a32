// Walk-up on a pty box, in an app whose date the test moves.
import { expect, onTestFinished, vi } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { atHome } from '../../support/at-home.ts';
import { storedGames } from '../../support/stored-games.ts';

/** Turns as "DICE TILES" steps, by their scores. */
export const TURNS = {
  43: ['1+1 2', '1+1'],
  34: ['6+3 9', '1+1 2', '1+1'],
  26: ['6+3 9', '6+2 8', '1+1 2', '1+1'],
  19: ['6+3 9', '6+2 8', '6+1 7', '1+1 2', '1+1'],
};

export async function atPub() {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 2, 5, 19) });
  onTestFinished(() => void vi.useRealTimers());
  const home = await atHome();
  const { call, view, shown, faults } = home;
  onTestFinished(() => expect(faults).toEqual([]));
  const night = () => view('walk-up');
  const prompt = () => view('walk-up-box')?.prompt ?? shown().board?.prompt;
  const soon = (read) => expect.poll(read, { interval: 10, timeout: 5000 });

  return {
    ...home,
    night,
    soon,
    asks: (text) => soon(() => prompt()?.text).toBe(text),
    queue: () => night().queue.map(({ name }) => name),
    best: () => night().best.map(({ name, score }) => `${name} ${score}`),
    pass: (ms) => vi.setSystemTime(Date.now() + ms),
    async add(...names) {
      for (const name of names) await call('walkUp.add', { name });
    },
    stored: async () => storedGames(await home.exported('json')),
  };
}

export async function walkingUp({ identity = {}, rules = STANDARD } = {}) {
  const pub = await atPub();
  const box = await pub.plugIn(identity);
  await pub.call('walkUp.start', { box: { kind: 'port', path: box.path }, rules });
  await pub.soon(() => pub.view('walk-up-box').prompt.kind).toBe('roll');

  function act(...steps) {
    for (const step of steps) {
      const [dice, ...tiles] = step.split(' ');
      box.roll(dice.split('+').map(Number));
      box.flipAll(...tiles.map(Number));
    }
  }

  function turns(...scores) {
    for (const score of scores) {
      box.raiseAll();
      act(...TURNS[score]);
    }
  }
  return { ...pub, box, act, turns };
}
