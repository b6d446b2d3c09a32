// Every request that a window can make, in any order, with values that fit and values that don't.
import fc from 'fast-check';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { calls } from '../../electron/api/contract.ts';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { PRESETS } from '../../electron/core/game/rules.ts';
import { replay } from '../../electron/core/game/timeline.ts';
import { resultOf } from '../../electron/core/game/result.ts';
import { openVenue } from '../support/open-venue.ts';
import { fromSchema } from './from-schema.ts';
import { LENGTH, pick, SEED } from './mutate.ts';

// Writing to the log is that request's whole job.
const NAMES = Object.keys(calls).filter((name) => name !== 'window.logFault');
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
/** Most of an evening is these, and without them nothing else has anything to work on. */
const OFTEN = [
  'table.command',
  'table.command',
  'table.rig',
  'table.rollOnScreen',
  'tournament.act',
];

test('nonsense is refused before it reaches a handler', async () => {
  const { dispatch, faults } = await openVenue();
  const inputs = fc.sample(fc.anything({ withBigInt: true, withMap: true, withTypedArray: true }), {
    seed: SEED,
    numRuns: 60 * LENGTH,
  });
  for (const name of NAMES) {
    for (const input of inputs.filter((value) => !calls[name].schema.safeParse(value).success)) {
      expect(await dispatch(name, input)).toEqual({
        ok: false,
        message: expect.stringContaining('was refused'),
      });
    }
  }
  expect(faults).toEqual([]);
});

test(
  'requests in any order cause no fault, and every stored game replays to its result',
  { timeout: 60_000 * LENGTH },
  async () => {
    vi.stubEnv('SHUTBOX_PHONE_ADDRESS', '127.0.0.1');
    const { venue, dispatch, faults } = await openVenue();
    const random = seededRandom(SEED);
    const ids = ['none'];
    const tournaments = ['none'];
    const known = (name, schema) =>
      ({
        table: () => (schema.type === 'string' ? pick(random, venue.tables).id : undefined),
        game: () => pick(random, ids.slice(-6)),
        id: () => pick(random, tournaments.slice(-2)),
        rules: () => pick(random, Object.values(PRESETS)),
        // Never a real device, a real file or another host.
        path: () => join(venue.storage.folder, 'nothing-here'),
        address: () => '127.0.0.1',
      })[name]?.();

    const accepted = new Set();
    for (let run = 0; run < 2500 * LENGTH; run++) {
      const name = pick(random, random(3) ? OFTEN : NAMES);
      const schema = z.toJSONSchema(calls[name].schema, { io: 'input', unrepresentable: 'any' });
      const input = fromSchema(schema, random, known);
      const outcome = await dispatch(name, input);
      expect(faults, `${name} ${JSON.stringify(input)}`).toEqual([]);
      if (outcome.ok) accepted.add(name);
      if (outcome.ok && name === 'tournaments.create') tournaments.push(outcome.reply);
      const games =
        JSON.stringify(venue.tables.map(({ live }) => live?.header.id)).match(UUID) ?? [];
      ids.push(...games.filter((id) => !ids.includes(id)));
    }
    expect(accepted.size).toBeGreaterThan(NAMES.length * 0.6);

    expect(await venue.flush()).toBeNull();
    const { store } = venue.storage;
    for (const { id, result } of (await store.history({ limit: 100 })).games) {
      const { game, events } = await store.loadGame(id);
      expect(resultOf(replay(game.setup, events).game)).toEqual(result);
    }
  },
);
