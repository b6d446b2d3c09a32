// The main thread's longest stall, with a pub's usual data and with ten times as much.
import { setTimeout as sleep } from 'node:timers/promises';
import { PRESETS } from '../../electron/core/game/rules.ts';
import { expect, test } from '../support/app.ts';
import type { PtyBox } from '../support/pty-box.ts';
import { show } from '../support/tournament-desk.ts';
import { names, Organiser } from '../support/tournament-night.ts';
import { visit } from './drawn.ts';
import { idleThread, stallMeter } from './main-thread.ts';
import { fillFolder, SCALES } from './pub-data.ts';
import { report } from './report.ts';

/** Faster than hands, but each act is heard by itself. */
const PACE_MS = 25;
/** For what follows a reply: views, the solver's answers and the disk. */
const AFTERMATH_MS = 800;
/** Long enough to store and show a result, but not to begin on its review. */
const RESULT_MS = 75;
const FORMATS = ['single-elimination', 'double-elimination', 'swiss', 'groups', 'round-robin'];

/** It has one wrong flip. A long turn scores 30, and any other 36. */
async function playTurn(box: PtyBox, isLong: boolean) {
  const acts = [
    () => box.raiseAll(),
    () => box.roll([3, 4]),
    ...[9, 9, 7].map((tile) => () => box.flip(tile)),
    ...(isLong ? [() => box.roll([3, 3]), () => box.flip(6)] : []),
    () => box.roll([1, 1]),
    () => box.flip(2),
    () => box.roll([1, 1]),
  ];
  for (const act of acts) {
    act();
    await sleep(PACE_MS);
  }
}

for (const [size, scale] of Object.entries(SCALES)) {
  test(`stalls, with ${size} data`, async ({ launch, plugIn, scratch }) => {
    const { finished, halfPlayed } = await fillFolder(scratch.file('data'), scale);
    const box = await plugIn();
    const app = await launch(['--port', box.path]);
    await app.button('Play on your wired box').waitFor();
    const [main, idle] = [await stallMeter(app), idleThread()];
    await sleep(2000);
    const rows = [];
    const readMeters = () => Promise.all([main.longestSinceAsked(), idle.longestSinceAsked()]);
    async function endRow(what: string) {
      const [stall, ofIdle] = await readMeters();
      rows.push({ during: what, ...stall, 'an idle thread': ofIdle });
    }
    async function during(what: string, work: () => Promise<unknown>) {
      await readMeters();
      await work();
      await sleep(AFTERMATH_MS);
      await endRow(what);
    }

    const people = names(6 * scale);
    const game = { rules: PRESETS.standard, seats: people.map((name) => ({ name })) };
    async function playGame(what: string) {
      await readMeters();
      for (const seat of people.keys()) await playTurn(box, seat === 0);
      await sleep(RESULT_MS);
      await endRow(what);
      await app.says(`${people[0]} wins`);
      await sleep(AFTERMATH_MS);
      await endRow('after its result, readying the review');
    }
    await during('starting a game', () => app.call('table.start', { table: 'home', ...game }));
    await visit(app.page, '/table/home');
    await playGame('play on a wired box');
    box.raiseAll();
    await during('starting practice', () =>
      app.call('practice.start', { ...game, hints: 'always' }),
    );
    await playGame('the same play, with hints');
    await during('resuming a game', () =>
      app.call('table.resume', { table: 'home', game: halfPlayed }),
    );
    await during('opening records, a replay and a review', async () => {
      for (const route of ['/records', `/records/games/${finished}`, `/review/${finished}`])
        await visit(app.page, route);
    });

    const night = await Organiser.at(app);
    for (const kind of FORMATS) {
      await during(`${kind}: entries`, async () => {
        const settings = { name: 'Cup', draw: 'as-listed', format: { kind } };
        night.id = await app.call('tournaments.create', { settings, tables: 3 * scale });
        await night.enter(names(24 * scale), 'add');
      });
      // From here on the organiser follows the draw, as a TV would.
      await night.draw();
      await show(app, night);
      await app.button('Make the draw').waitFor();
      await during(`${kind}: the draw`, () => night.act({ type: 'start' }));
      // Fetched now, since passing a whole draw to the debugger would count as a stall.
      await night.draw();
      await during(`${kind}: results`, () => night.typeResults(12));
      expect((await night.draw()).rounds[0].decided).toBeGreaterThan(0);
      await night.ask('tournament.putAway');
      await during(`${kind}: resuming`, () => night.ask('tournament.carryOn'));
      await night.ask('tournament.putAway');
    }
    await idle.stop();
    report(`The longest stall of the main thread in ms, with ${size} data (goal: 10)`, rows);
  });
}
