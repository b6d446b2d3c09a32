// A venue on a real store, asked as a window would ask it.
import { onTestFinished } from 'vitest';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { dispatcher } from '../../../electron/app/dispatch.ts';
import { Venue } from '../../../electron/app/app.ts';
import { tempDir } from '../../database/stores.ts';

export async function openVenue() {
  const chosen = { path: null as string | null };
  const logged: string[] = [];
  const shell = {
    chooseFileToSave: async () => chosen.path,
    chooseFileToOpen: async () => chosen.path,
    toggleFullScreen() {},
    logError: (error) => logged.push(error.message),
  };
  const venue = new Venue({ dataDir: tempDir(), random: seededRandom(1), shell });
  const dispatch = dispatcher(venue);
  await venue.load();
  onTestFinished(() => venue.close());
  const home = venue.table('home');

  async function call(name: string, input?: unknown) {
    const outcome = await dispatch(name, input);
    if (!outcome.ok) throw new Error(outcome.message);
    return outcome.reply;
  }

  async function start(...names: string[]) {
    const seats = names.map((name) => ({ name }));
    await call('table.start', {
      table: 'home',
      box: { kind: 'plain' },
      rules: STANDARD,
      seats,
      setAside: true,
    });
    return home.live!.header.id;
  }

  async function playAtHome(...plays) {
    for (const play of plays) home.command({ type: 'play', play });
    await home.recorder.flush();
  }

  return { venue, store: venue.storage.store, home, chosen, logged, call, start, playAtHome };
}
