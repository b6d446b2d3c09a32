import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { dispatcher } from '../../electron/app/dispatch.ts';
import { Venue } from '../../electron/app/app.ts';
import { root } from '../../scripts/runtime.mjs';
import { scratchFolder } from './scratch.ts';

/** The main process without Electron: a real store, and requests as a window makes them. */
export async function openVenue() {
  const scratch = scratchFolder();
  const faults = [];
  const shell = new Proxy(
    { logError: (error) => faults.push(error), phonePage: join(root, 'out', 'phone') },
    // Every dialog is cancelled.
    { get: (known, name) => known[name] ?? (async () => null) },
  );
  const venue = new Venue({ dataDir: scratch.path, random: seededRandom(1), shell });
  const dispatch = dispatcher(venue);
  await venue.load();
  onTestFinished(async () => {
    await venue.close();
    scratch.remove();
  });

  async function call(name, input?) {
    const outcome = await dispatch(name, input);
    if (!outcome.ok) throw new Error(outcome.message);
    return outcome.reply;
  }
  return { venue, dispatch, call, faults };
}
