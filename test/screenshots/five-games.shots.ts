import { PRESETS } from '../../electron/core/game/rules.ts';
import type { App, Screen } from '../support/app.ts';
import * as games from '../support/five-games.ts';
import { pencilMoves } from '../support/pencil-game.ts';
import { LONG_NAME } from '../support/phone-faults.ts';
import { diceOn, heading, playTurn } from '../support/phone-game.ts';
import { playRace } from '../support/phone-race.ts';
import { expect } from '../support/phones.ts';
import { test } from '../support/served-game.ts';
import { closeTv, Organiser, tvAfter } from '../support/tournament-night.ts';
import { HARD_NAMES, settled } from '../support/whole-names.ts';
import { shoot } from './shoot.ts';

const ON_TV = ['race', 'race-result', 'two-rows', 'long-game-raising', 'four-sides'];

async function snap({ page }: Screen, name: string) {
  await settled(page);
  await page.screenshot({ path: `screenshots/games-tv-${name}.png`, animations: 'disabled' });
}

/** Saves the window, and for some scenes the TV. */
async function lookAt(app: App) {
  const tv = await tvAfter(app, () => app.call('window.showOnTv', { tournament: null }));
  await tv.page.setViewportSize({ width: 1920, height: 1080 });
  return async (name: string) => {
    await shoot(app, `games-${name}`);
    if (ON_TV.includes(name)) await snap(tv, name);
  };
}

test('the five games', async ({ launch, plugIn, scratch }) => {
  const app = await launch();
  const look = await lookAt(app);
  await games.seat(app, 'Ann', 'Bob');
  await games.raceOnScreen(app, look);
  await games.longGameOnWiredBox(app, await plugIn(), look);
  await app.page.getByRole('radio', { name: 'Standard' }).check();
  await games.twoRowsOnFirmware(app, scratch.file('firmware'), look);
  await games.tenOnScreen(app, look);
  await games.to100ByHand(app, look);
});

test('the test drawer of a four-sided box that is unplugged', async ({ launch }) => {
  const app = await launch();
  await games.seat(app, 'Ann', 'Bob');
  await games.pickGame(app, 'Four-sided', 'The race');
  await app.button('Play on screen').click();
  await app.button('Test drawer').click();
  await app.page.getByLabel('Unplugged').check();
  await app.call('table.flip', { table: 'home', tile: 7, side: 1 });
  await expect(app.page.getByText('Bob’s row: 1')).toContainText('6, 8');
  await shoot(app, 'games-unplugged');
});

test('their tools, by hand and with long names', async ({ launch }) => {
  const app = await launch();
  const look = await lookAt(app);
  const names = ['Ann', HARD_NAMES[0], HARD_NAMES[4], 'Zoë'];
  async function start(rules, more = {}) {
    const seats = names.map((name) => ({ name }));
    const box = { kind: 'plain' };
    await app.call('table.start', { table: 'home', box, rules, seats, setAside: true, ...more });
    await app.page.evaluate(() => (location.hash = '/table/home'));
    await app.says(/^Ann to roll/);
  }
  async function tool(item: string, name: string) {
    await app.scorer(item);
    await look(name);
    await app.keys('Escape');
  }

  await start({ ...PRESETS.ten, rounds: 3 }, { sides: 4 });
  await app.keys('6', '6', '0', '2', '1', '1', '4', '5', '9', '3');
  await look('four-sides');
  await tool('Change seats', 'seats');
  await start(PRESETS.race);
  await app.call('coach.change', { odds: true });
  await app.keys('4', '5');
  await look('race-coached');
  await app.call('coach.change', { odds: false });

  await start(PRESETS['two-rows']);
  await app.keys('5', '5', '1', 'q');
  await look('two-rows-by-hand');
  await tool('Tap the tiles that are left', 'two-rows-left');
  await start(PRESETS['long-game']);
  await app.keys('5', '6', '9', '2', '1', '1');
  await look('long-game-teams');

  await app.page.evaluate(() => (location.hash = '/'));
  await look('unfinished');
  await games.pickGame(app, 'Nine tiles', 'To 100');
  await app.page.getByRole('link', { name: 'House rules' }).click();
  await look('house-rules');
});

test('at tournament tables', async ({ launch }) => {
  const app = await launch();
  const night = await Organiser.at(app);
  for (const preset of ['two-rows', 'race', 'long-game']) {
    const field = ['Ann', 'Bob', HARD_NAMES[0], 'Dee', 'Eve', 'Flo', 'Gus', 'Hal'];
    const settings = { rules: PRESETS[preset] };
    const tables = await night.create({ kind: 'single-elimination' }, field, 2, settings);
    for (const table of tables) await night.ask('tournament.setBox', { table, kind: 'simulated' });
    await night.act({ type: 'start' });
    for (const table of tables) {
      await expect(() =>
        app.call('table.command', { table, command: { type: 'typed-roll', dice: [3, 5] } }),
      ).toPass();
      await app.call('table.flip', { table, tile: 5 });
    }
    await app.call('table.flip', { table: tables[0], tile: 9 });
    await app.page.evaluate((id) => (location.hash = `/tournaments/${id}`), night.id);
    await app.page
      .getByRole('img', { name: /^Open tiles/ })
      .first()
      .waitFor();
    await shoot(app, `games-desk-${preset}`);
    const tv = await tvAfter(app, () => night.showOnTv());
    await tv.page.setViewportSize({ width: 1920, height: 1080 });
    await tv.page.getByText('Make 8').first().waitFor();
    await snap(tv, `tournament-${preset}`);
    await closeTv(tv);
    await night.ask('tournament.putAway');
  }
});

test('walk-up on two rows', async ({ launch, plugIn }) => {
  const box = await plugIn({ tileCount: 18 });
  const app = await launch(['--port', box.path]);
  await expect(app.page.getByLabel('Your box')).toHaveValue('two-rows');
  await app.button('Start walk-up').click();
  await app.tile('back 9').waitFor();
  await shoot(app, 'games-walk-up');
  box.roll([5, 5]);
  box.flipAll(1, 10);
  await expect(app.tile('back 9')).toHaveAccessibleName(/shut$/);
  await shoot(app, 'games-walk-up-playing');
});

test('the race on phones', async ({ gather }) => {
  const { seats, phones } = await gather(['Ann', 'Bob', LONG_NAME, 'Dee'], 'race');
  await phones[0].button('Start the game').tap();
  let isShot = false;
  await playRace(seats, async ({ screen }, turn) => {
    if (isShot || turn < 9) return;
    isShot = true;
    await screen.suitsPhones({ fitted: true, shot: 'games-phone-race' });
    const waiting = phones.find((phone) => phone !== screen);
    await waiting.suitsPhones({ fitted: true, shot: 'games-phone-race-waiting' });
  });
  await phones[0].page.getByLabel('Result').waitFor();
  await phones[0].suitsPhones({ shot: 'games-phone-race-result' });
});

test('two rows on phones', async ({ gather }) => {
  const { seats, phones } = await gather(['Ann', LONG_NAME], 'two-rows');
  await phones[0].button('Start the game').tap();
  await seats[0].roll(true);
  const total = Number(/\d+/.exec(await heading(phones[0]).innerText())[0]);
  await phones[0].tile(`front ${Math.min(total, 9)}`).tap();
  await expect(phones[0].page.getByLabel(/, shut$/)).toHaveCount(1);
  await phones[0].suitsPhones({ fitted: true, shot: 'games-phone-two-rows' });
});

test('the long game on phones', async ({ gather }) => {
  const { seats, phones } = await gather(['Ann', LONG_NAME], 'long-game');
  await phones[0].button('Start the game').tap();
  const shot = (name) => ({ fitted: true, shot: `games-phone-long-game-${name}` });
  const steps = await playTurn(seats[0], PRESETS['long-game'], () =>
    phones[0].suitsPhones(shot('shutting')),
  );
  test.skip(steps.at(-1).move.length > 0, 'Ann shut the box at once, so nobody raises.');
  await seats[1].roll(true);
  const shut = steps.flatMap(({ move }) => move);
  const [move = []] = pencilMoves('any', shut.toSorted(), await diceOn(phones[1]));
  for (const tile of move) await phones[1].tile(tile).tap();
  if (move.length > 0) await phones[1].says(/^Raise .*\?$/);
  await phones[1].suitsPhones(shot('raising'));
});
