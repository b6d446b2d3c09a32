import { PRESETS } from '../../electron/core/game/rules.ts';
import { test } from '../support/app.ts';
import { score } from '../support/tournament-desk.ts';
import {
  closeTv,
  answerDialogs,
  LOOPBACK,
  names,
  Organiser,
  tvAfter,
} from '../support/tournament-night.ts';
import { hardField, settled } from '../support/whole-names.ts';

const KNOCKOUT = { kind: 'single-elimination' };

/** A name, the format, the entrants, how many tables, and how many results are in. */
const NIGHTS = [
  ['3', KNOCKOUT, names(3), 1, 0],
  ['3-league', { kind: 'round-robin' }, hardField(3), 1, 1],
  ['4-double', { kind: 'double-elimination', bestOf: 3 }, names(4), 1, 9],
  ['8', KNOCKOUT, names(8), 1, 1],
  ['16', { ...KNOCKOUT, thirdPlace: true }, names(16), 3, 4],
  ['16-long', KNOCKOUT, hardField(16), 2, 9],
  ['16-groups', { kind: 'groups' }, names(16), 4, 6],
  ['16-heats', { kind: 'heats' }, hardField(16), 1, 1],
  ['128', KNOCKOUT, hardField(128), 12, 20],
  ['128-swiss', { kind: 'swiss' }, names(128), 3, 20],
];

async function snap(tv, name) {
  await settled(tv.page);
  await tv.page.screenshot({ path: `screenshots/tv-${name}.png`, animations: 'disabled' });
}

test('tournaments on the TV and on paper', async ({ launch }) => {
  const app = await launch();
  const night = await Organiser.at(app);
  for (const [name, format, field, tableCount, results] of NIGHTS) {
    const tables = await night.create(format, field, tableCount);
    const tv = await tvAfter(app, () => night.showOnTv());
    await tv.page.setViewportSize({ width: 1920, height: 1080 });
    if (format === KNOCKOUT) await snap(tv, `${name}-entries`);
    const boxes = tables.slice(0, 2);
    for (const table of boxes) await night.ask('tournament.setBox', { table, kind: 'simulated' });
    await night.act({ type: 'start' });
    await night.typeResults(results);
    await score(app, boxes[0], 14);
    await app.call('table.command', {
      table: boxes[0],
      command: { type: 'typed-roll', dice: [3, 5] },
    });
    await app.call('table.flip', { table: boxes[0], tile: 5 });
    await snap(tv, `${name}-1`);
    await tv.keys('ArrowRight');
    await snap(tv, `${name}-2`);
    await tv.passesAxe();
    await answerDialogs(app, test.info().outputPath(`${name}.pdf`));
    await night.ask('tournament.print', { sheet: format.kind === 'swiss' ? 'standings' : 'draw' });
    if (name === '16') {
      await night.typeResults();
      await snap(tv, 'champion');
      await tv.keys('ArrowRight');
      await snap(tv, 'finished');
    }
    await closeTv(tv);
    await night.ask('tournament.putAway');
  }
});

test('a charity night and a league', async ({ launch }) => {
  const app = await launch();
  const night = await Organiser.at(app);
  const price = { amount: 150, currency: 'GBP', decimals: 2 };
  await night.create({ kind: 'best-score', price }, [], 1, { name: 'For the Lifeboats' });
  await night.act({ type: 'start' });
  const tv = await tvAfter(app, () => night.showOnTv());
  await tv.page.setViewportSize({ width: 1920, height: 1080 });
  await snap(tv, 'board-empty');
  for (const [go, name] of names(25).entries()) {
    await night.act({ type: 'add-go', name, score: go < 22 ? (go * 7) % 31 : null });
    if (go === 2) await snap(tv, 'board-3');
  }
  await snap(tv, 'board-25');

  await night.create({ kind: 'league' }, hardField(10), 2, { name: 'The Thursday League' });
  await night.act({ type: 'start' });
  await tv.page.evaluate((id) => (location.hash = `/tv/${id}`), night.id);
  await tv.says('The Thursday League');
  await snap(tv, 'league-1');
  await tv.keys('ArrowRight');
  await snap(tv, 'league-2');
  await answerDialogs(app, test.info().outputPath('league.pdf'));
  await night.ask('tournament.print', { sheet: 'standings' });
});

test('the main table on the TV', async ({ launch }) => {
  const app = await launch([], LOOPBACK);
  const table = 'home';
  const tv = await tvAfter(app, () => app.button('Show on the TV').click());
  await tv.page.setViewportSize({ width: 1920, height: 1080 });
  await tv.page.getByText('The next game').waitFor();
  await snap(tv, 'home-empty');
  for (const field of [names(2), hardField(10)]) {
    const seats = field.map((name) => ({ name }));
    await app.call('table.start', {
      table,
      box: { kind: 'plain' },
      rules: PRESETS.standard,
      seats,
    });
    await score(app, table, 14);
    await app.call('table.command', { table, command: { type: 'typed-roll', dice: [3, 5] } });
    await app.call('table.flip', { table, tile: 5 });
    await snap(tv, `home-${field.length}`);
    for (let seat = 1; seat < field.length; seat++) await score(app, table, 2 + seat * 3);
    await snap(tv, `home-${field.length}-result`);
    await tv.passesAxe();
  }
  await app.call('table.clear', { table });
  await tv.page.getByRole('list', { name: 'Leaderboard' }).waitFor();
  await snap(tv, 'home-board');

  await app.call('invitation.open', { rules: PRESETS.standard });
  await app.call('network.turnOn', { address: LOOPBACK.SHUTBOX_PHONE_ADDRESS });
  for (const name of hardField(4)) await app.call('invitation.addPerson', { name });
  await tv.page.getByText('Scan to join').waitFor();
  await snap(tv, 'home-lobby');
  await tv.passesAxe();
});
