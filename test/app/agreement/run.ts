// One seed's app, and how a step is taken in it.
import { expect } from 'vitest';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { openTournaments } from '../../features/tournaments/open-tournaments.ts';

/** The step has nothing to act on, or the app has turned it down. */
class NotPossible extends Error {}

export async function openRun(seed: number) {
  const { app, call, view } = await openTournaments();
  await call('rules.save', { title: 'Friday', rules: { ...STANDARD, ties: 'shared', rounds: 2 } });
  const random = seededRandom(seed);

  const run = {
    app,
    call,
    view,
    random,
    rules: await call('rules.list'),
    /** The ids of those that have not been deleted, oldest first. */
    tournaments: [],
    /** How many have been created. It picks the format, so the seeds share them out. */
    created: seed * 5,
    /** The events of each game when it was last checked. */
    events: new Map(),
    /** For reading when a check fails. */
    requests: [],

    pick(list) {
      if (list.length === 0) throw new NotPossible();
      return list[random(list.length)];
    },

    /** A refusal in plain words ends the step. Any other failure fails the test. */
    async ask(name, input?) {
      const { ok, reply, message } = await app.dispatch(name, input);
      run.requests.push(`${name} ${JSON.stringify(input)}${ok ? '' : ` REFUSED: ${message}`}`);
      if (ok) return reply;
      expect(message).not.toMatch(/went wrong|was refused|no such request/);
      throw new NotPossible();
    },

    /** Waits until the play is stored, and the draws have heard of it. */
    async settle() {
      await call('games.unfinished');
      for (const { id } of view('tournaments').open) await call('tournament.open', { id });
      await call('games.unfinished');
    },

    async draw(id) {
      await call('tournament.open', { id });
      return view(`draw:${id}`);
    },

    async matches(id) {
      return (await call('tournament.schedule', { id })).flatMap((round) => round.matches);
    },

    async history() {
      const lines = [];
      for (let after; after !== null;) {
        const { games, next } = await call('records.history', { after });
        lines.push(...games);
        after = next;
      }
      return lines;
    },

    /** Tries steps until one takes effect, and returns its name. */
    async takeStep(choose, steps) {
      for (;;) {
        const name = choose();
        const asked = run.requests.length;
        try {
          await steps[name][1](run);
          return name;
        } catch (error) {
          if (!(error instanceof NotPossible)) throw error;
        } finally {
          if (run.requests.length > asked) await run.settle();
        }
      }
    },
  };
  return run;
}
