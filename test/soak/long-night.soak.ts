import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { PRESETS } from '../../electron/core/game/rules.ts';
import { memoryMb } from '../bench/processes.ts';
import { median, report } from '../bench/report.ts';
import { bareRelay, stopwatch } from '../bench/stopwatch.ts';
import { stepsFor } from '../support/act-out.ts';
import { expect, test } from '../support/app.ts';
import { pencilGame } from '../support/pencil-game.ts';

const TURNS = Number(process.env.TURNS ?? 10_000);
const FIRST_TURNS = 500;
const FLIPS_TIMED = 200;
const RULES = { ...PRESETS['three-rounds'], shut: 'scores-zero' };

test('10,000 turns through the real window', async ({ launch, plugIn, scratch }) => {
  const box = await plugIn();
  const app = await launch(['--port', box.path]);
  const relay = await bareRelay(scratch.file('relay'));
  const random = seededRandom(1);
  let names = ['Ann', 'Bob', 'Cy', 'Dee'];
  let turns = 0;

  const seats = names.map((name) => ({ name }));
  await app.call('table.start', { table: 'home', rules: RULES, seats });
  await app.page.evaluate(() => (location.hash = '/table/home'));

  // Plain strings, since Playwright's locators would themselves grow the page that is being measured.
  const text = (selector) =>
    app.page.evaluate(`document.querySelector('${selector}')?.textContent ?? ''`);
  const shows = (selector, words) =>
    expect.poll(() => text(selector), { intervals: [20] }).toContain(words);

  async function playUntil(wanted) {
    while (turns < wanted) {
      box.raiseAll();
      await shows('h1', `${names[0]} to roll`);
      const game = pencilGame(RULES, names, random);
      for (const step of stepsFor(game)) {
        step(box);
        await sleep(2);
      }
      const [winner] = game.result.winners;
      await shows('h1', `${winner} wins`);
      await shows('tbody .total', String(game.result.totals[winner]));
      await app.call('table.rematch', { table: 'home' });
      names = [...names.slice(1), names[0]];
      turns += game.turns.length;
    }
  }

  async function measure() {
    box.raiseAll();
    await shows('h1', `${names[0]} to roll`);
    const watch = await stopwatch(app.page, 'h1');
    for (let flip = 0; flip < FLIPS_TIMED; flip++) {
      await sleep(220);
      watch.time(() => box.flip(4));
      await sleep(220);
      relay.relay();
    }
    await sleep(100);
    const [flip, bare] = [median(await watch.read()), median(await relay.read())];
    const resident = () => memoryMb(app.electron.process().pid)['resident MB'];
    const withGarbage = resident();
    // Uncollected garbage alone moves the total by 100 MB, which would hide a leak or look like one.
    await app.page.requestGC();
    await sleep(1000);
    return {
      turns,
      'resident MB': withGarbage,
      'after collection': resident(),
      'flip ms': flip,
      'x relay': flip / bare,
    };
  }

  await playUntil(FIRST_TURNS);
  const early = await measure();
  await playUntil(TURNS);
  const late = await measure();
  await relay.close();
  const growth = Object.fromEntries(
    Object.entries(late).map(([key, value]) => [key, value / early[key]]),
  );
  report('Every game scored rightly (goal: the end within 10% of the first 500 turns)', [
    early,
    late,
    { ...growth, turns: 'end / early' },
  ]);
});
