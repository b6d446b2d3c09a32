// A camera's game in the real window, at 720p and 30 frames a second. Linux only.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, type App } from '../support/app.ts';
import { Films, hearPrompts, setUpCamera } from '../support/camera-films.ts';
import { Script } from '../video/script.ts';
import { openReader } from '../vision/dice/open-reader.ts';
import { FilmedBox } from '../vision/watch/filmed-box.ts';
import { cpuSeconds, memoryMb } from './processes.ts';
import { median, percentile, report } from './report.ts';

const ROLLS = Number(process.env.SAMPLES ?? 12);
const IDLE_SECONDS = 20;
/** A square in the picture's corner turns from black to white, or back, at each moment that is timed from. */
const SIGNAL = 16;

const newScript = () => new Script({ box: 'pine', seed: 1, view: { tilt: 20 } });

function withSignal(video, moments: number[]) {
  const isWhite = (atMs) => moments.filter((moment) => moment <= atMs).length % 2 === 1;
  return {
    size: video.size,
    fps: video.fps,
    times: (from, to) => video.times(from, to),
    keyAt: (atMs) => `${video.keyAt(atMs)} ${isWhite(atMs)}`,
    pictureAt(atMs, into) {
      const picture = video.pictureAt(atMs, into);
      const pixels = new Uint32Array(picture.data.buffer);
      for (let row = 0; row < SIGNAL; row++) {
        const start = row * picture.width;
        pixels.fill(isWhite(atMs) ? 0xffffffff : 0xff000000, start, start + SIGNAL);
      }
      return picture;
    },
  };
}

/** Takes the camera's frames in the page. With `watchSignal`, it notes when the square changes. */
function capture(app: App, watchSignal: boolean) {
  return app.page.evaluateHandle(async (watching) => {
    const stream = await navigator.mediaDevices.getUserMedia({
      video: { width: 1280, height: 720 },
    });
    const { readable } = new MediaStreamTrackProcessor({ track: stream.getTracks()[0] });
    const changes = [];
    const planes = new Uint8Array(16);
    void (async () => {
      for await (const frame of readable) {
        const now = performance.now();
        if (watching) await frame.copyTo(planes, { rect: { x: 4, y: 4, width: 2, height: 2 } });
        if (planes[0] > 128 !== (changes.length % 2 === 1)) changes.push(now);
        frame.close();
      }
    })();
    return changes;
  }, watchSignal);
}

test('from the dice stopping, and from a tile being uncovered, to the screen', async ({
  launch,
  scratch,
}) => {
  const films = new Films(scratch, newScript());
  await films.shootSetUp();
  // Each roll is a turn's first, and is undone, so that one game serves for them all.
  const moments = [];
  await films.shoot(
    'game',
    (script) => {
      for (let roll = 0; roll < ROLLS; roll++) {
        script.throw([1 + (roll % 2), 3 + (roll % 4)]).wait(1000);
        moments.push(script.rolls.at(-1).uncoveredMs);
        for (let flips = 0; flips < 2; flips++) {
          script.flip([9]).wait(700);
          moments.push(script.flips.at(-1).uncoveredMs);
        }
        script.wait(600);
      }
    },
    (script) => withSignal(script.film(), moments),
  );

  const app = await launch(films.switches);
  await setUpCamera(app);
  films.load('game');
  const heard = await hearPrompts(app);
  await app.button('Play by camera').click();
  await app.says(/to roll/);
  const signals = await capture(app, true);
  for (let roll = 1; roll <= ROLLS; roll++) {
    await expect
      .poll(() => signals.evaluate((all) => all.length), { intervals: [100], timeout: 30_000 })
      .toBe(3 * roll);
    await sleep(700);
    await app.call('table.command', { table: 'home', command: { type: 'undo' } });
  }

  const [said, times] = [await heard(), await signals.jsonValue()];
  const delays = (kind, isAnswer) =>
    times
      .filter((_, index) => index % 3 === kind)
      .map((time) => {
        // A tile can be read before the last of it is uncovered.
        const answer = said.find((one) => one.at > time - 300 && isAnswer(one));
        expect(answer.at - time).toBeLessThan(1500);
        return answer.at - time;
      });
  const row = (what, goal, samples) => ({
    what,
    'goal ms': goal,
    'median ms': median(samples),
    'worst ms': Math.max(...samples),
  });
  report('From the frame reaching the page to the sentence changing', [
    row(
      'a roll',
      400,
      delays(0, ({ text }) => text.startsWith('Make ')),
    ),
    row(
      'an illegal flip',
      125,
      delays(1, ({ warns }) => warns),
    ),
    row(
      'its cure',
      125,
      delays(2, ({ text }) => text.startsWith('Make ')),
    ),
  ]);
});

test('reading the tray', async () => {
  const reader = await openReader();
  const samples = [];
  async function readDice(picture, search) {
    const start = performance.now();
    const found = await reader(picture, search);
    if (found.length === 2) samples.push(performance.now() - start);
    return found;
  }
  const box = new FilmedBox(newScript(), { readDice, fps: 15 });
  await box.setUp();
  samples.length = 0;
  for (let roll = 0; roll < ROLLS; roll++) box.script.throw([1 + (roll % 6), 4]).wait(700);
  expect((await box.watch()).at(-1).roll.number).toBe(ROLLS);
  report('Each time that the watcher has two dice read (goal: 25 ms)', [
    { readings: samples.length, 'median ms': median(samples), 'p95 ms': percentile(samples, 0.95) },
  ]);
});

test('watching a still box', async ({ launch, scratch }) => {
  const films = new Films(scratch, newScript());
  await films.shootSetUp();
  await films.shoot('still', () => {});
  const first = await launch(films.switches);
  await setUpCamera(first);
  await first.electron.close();
  films.load('still');

  async function measure(begin: (app: App) => Promise<unknown>) {
    const app = await launch(films.switches);
    await begin(app);
    await app.says(/to roll/);
    await sleep(8000);
    const { pid } = app.electron.process();
    const before = cpuSeconds(pid);
    await sleep(IDLE_SECONDS * 1000);
    const cpu = (100 * (cpuSeconds(pid) - before)) / IDLE_SECONDS;
    const figures = { '% of a core': cpu, MB: memoryMb(pid)['proportional MB'] };
    await app.says(/to roll/);
    await app.electron.close();
    return figures;
  }

  const bare = await measure(async (app) => {
    await app.button('Score an ordinary box').click();
    await app.call('cameras.openSetUp', { camera: null });
    await capture(app, false);
  });
  const watching = await measure((app) => app.button('Play by camera').click());
  const beyond = Object.fromEntries(
    Object.entries(watching).map(([name, value]) => [name, value - bare[name]]),
  );
  report('The play screen, with a still box (goal: 15% and 150 MB beyond the capture)', [
    { what: 'capture alone', ...bare },
    { what: 'watching', ...watching },
    { what: 'beyond the capture', ...beyond },
  ]);
});
