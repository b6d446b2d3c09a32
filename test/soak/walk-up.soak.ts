import { setTimeout as sleep } from 'node:timers/promises';
import { cpuSeconds, memoryMb } from '../bench/processes.ts';
import { median, report } from '../bench/report.ts';
import { bareRelay, stopwatch } from '../bench/stopwatch.ts';
import { expect, test } from '../support/app.ts';
import { shutboxToEnd } from '../support/cli.ts';
import { PubNight } from '../support/pub-night.ts';
import { storedGames } from '../support/stored-games.ts';

const GAMES = Number(process.env.GAMES ?? 200);
const HOURS = Number(process.env.HOURS ?? 12);
const GAMES_AN_HOUR = 30;
/** A box reports four times a second. */
const HEARTBEATS_A_GAME = 480;
const FLIPS_TIMED = 120;
const IDLE_MS = 15_000;

async function checkRecords(pub: PubNight, dataDir: string) {
  await pub.checkBoard();
  await pub.close();
  const { out } = await shutboxToEnd(['export', '--format', 'json', '--data-dir', dataDir]);
  expect(storedGames(out.join('\n'))).toEqual(pub.games);
}

test('winner stays on, with nobody at the window', async ({ launch, plugIn, scratch }) => {
  const pub = await new PubNight().open(launch, await plugIn());
  const at = (share) => pub.counts.finished === Math.floor(GAMES * share);
  for (let round = 1; pub.counts.finished < GAMES; round++) {
    await pub.play({
      fiddling: round % 2 === 0,
      during: at(0.25) ? pub.unplug : at(0.5) ? () => pub.powerCut() : null,
      cutAtEnd: at(0.75),
    });
    if ([0.25, 0.5, 0.75, 1].some(at)) continue;
    if (round % 7 === 0) await pub.challengerLeaves(round % 2 ? 'time' : 'next player');
    else if (round % 11 === 0) await pub.opponentLeaves();
    if (round % 5 === 0) await pub.checkBoard();
  }
  await checkRecords(pub, scratch.file('data'));
  expect(pub.counts).toMatchObject({ finished: GAMES, unplugs: 1, kills: 2 });
  report('Every game is stored under the right names, and nothing else is', [pub.counts]);
});

test('twelve hours of walk-up, with the date moved on', async ({ launch, plugIn, scratch }) => {
  const pub = await new PubNight().open(launch, await plugIn());
  const { app, box } = pub;
  const pid = app.electron.process().pid;
  const relay = await bareRelay(scratch.file('relay'));

  async function playHours(hours) {
    for (let game = 0; game < hours * GAMES_AN_HOUR; game++) {
      await pub.play({ fiddling: game % 3 === 0 });
      await pub.skip(3600_000 / GAMES_AN_HOUR);
      for (let beat = 0; beat < HEARTBEATS_A_GAME; beat++) box.report();
      await pub.says(/raise all the tiles/i);
    }
  }

  async function measure(hour) {
    await pub.lineUp();
    box.roll([6, 6]);
    await pub.says('Make 12');
    const watch = await stopwatch(app.page, 'h1');
    for (let flip = 0; flip < FLIPS_TIMED; flip++) {
      await sleep(50);
      watch.time(() => box.flip(4));
      await sleep(50);
      relay.relay();
    }
    await sleep(100);
    const [flip, bare] = [median(await watch.read()), median(await relay.read())];
    await pub.skip(30_000);
    await pub.says(/throw the dice/);
    // Uncollected garbage alone would hide a leak, or look like one.
    await app.page.requestGC();
    await sleep(2000);
    return { hour, ...memoryMb(pid), 'flip ms': flip, 'x relay': flip / bare };
  }

  await playHours(1);
  const early = await measure(1);
  await playHours(HOURS - 1);
  const late = await measure(HOURS);
  await relay.close();
  const before = cpuSeconds(pid);
  await sleep(IDLE_MS);
  const idle = (100 * (cpuSeconds(pid) - before)) / (IDLE_MS / 1000);
  await checkRecords(pub, scratch.file('data'));

  const growth = Object.fromEntries(
    Object.entries(late).map(([key, value]) => [key, value / early[key]]),
  );
  report('Goal: the end within 10% of the first hour', [
    early,
    late,
    { ...growth, hour: 'end / early' },
  ]);
  report('The screen between games, all processes (goal: under 3)', [{ '% of a core': idle }]);
});
