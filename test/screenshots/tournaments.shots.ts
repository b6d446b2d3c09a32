import { STANDARD } from '../../electron/core/game/rules.ts';
import { test } from '../support/app.ts';
import { confirm, follow, seasonOfAll, show, tab } from '../support/tournament-desk.ts';
import { answerDialogs, LOOPBACK, names, tvAfter, Organiser } from '../support/tournament-night.ts';
import { linkAtDesk } from '../support/tournament-phones.ts';
import { shoot } from './shoot.ts';

const LONG_NAME = 'Bartholomew Featherstonehaugh-Cholmondeley of Upper Slaughter'.slice(0, 60);

/** Leaves each simulated table at another point of a turn. */
async function playALittle(app, tables) {
  for (const [index, table] of tables.entries()) {
    const command = (command) => app.call('table.command', { table, command });
    const flip = (tile) => app.call('table.flip', { table, tile });
    if (index % 4 === 3) continue;
    if (index % 2 === 0) await command({ type: 'play', play: { type: 'score', score: 14 } });
    await command({ type: 'typed-roll', dice: [3 + (index % 3), 5] });
    await flip(5);
    if (index % 8 === 1) await flip(9);
  }
}

async function print(app, night, name, sheets) {
  for (const sheet of sheets) {
    await answerDialogs(app, test.info().outputPath(`${name}-${sheet}.pdf`));
    await night.ask('tournament.print', { sheet });
  }
}

test('setting up', async ({ launch }) => {
  const app = await launch([], LOOPBACK);
  await app.page.getByRole('link', { name: 'Tournaments' }).click();
  await shoot(app, 'tournaments-none');
  await app.page.getByRole('link', { name: 'New tournament' }).click();
  await app.page.getByRole('radio', { name: /^Groups/ }).check();
  await shoot(app, 'tournament-new');
  await app.button('On to the names').click();
  await app.button('Paste or import').click();
  const rows = names(13).map((name) => `${name.split(' ').reverse()},The Oak`);
  const form = names(13).map(
    (name, n) =>
      `${n + 1}/1/2027 19:30,box${n}@pub.example,${name},The Oak,${n === 2 ? 'No' : 'Yes'}`,
  );
  const top = ['Winter Cup 2027', 'Timestamp,Email,Your full name,Pub,Will you be coming?'];
  await app.page.getByLabel('List of names').fill([...top, ...form].join('\n'));
  await app.button('Add 12 entrants').waitFor();
  await shoot(app, 'tournament-import-form');
  await app.page.getByLabel('List of names').fill('Oak Cup\nAnn (paid)\nBob\nSee you there');
  await app.button('Leave out').waitFor();
  await shoot(app, 'tournament-import-question');
  await app.page.getByLabel('List of names').fill(rows.with(12, rows[0]).join('\n'));
  await app.button('Column 2').click();
  await app.button('Column 1').click();
  await shoot(app, 'tournament-import');
  await app.button('Add 13 entrants').click();
  await app.button('Another person').waitFor();
  await shoot(app, 'tournament-repeated');
  await app.button('Another person').click();
  await app.page.getByText('Same name').first().waitFor();
  await shoot(app, 'tournament-entries');
  const first = await app.page.locator('.name').first().textContent();
  await app.page.getByLabel('Name', { exact: true }).fill(first);
  await app.keys('Enter');
  await app.button('Change what was typed').waitFor();
  await shoot(app, 'tournament-typed-twice');
  await app.button('The same person').click();
  await app.button('Table 1').click();
  await app.button('Wired box').click();
  await shoot(app, 'tournament-table');
  await app.keys('Escape');
  await app.button('Make the draw').click();
  await app.button('Type the scores').first().click();
  await app.button('No-show').click();
  await shoot(app, 'tournament-match');
});

test('second thoughts', async ({ launch }) => {
  const app = await launch();
  const night = await Organiser.at(app);
  await night.create({ kind: 'single-elimination', bestOf: 3 }, names(4), 2);
  await night.ask('tournament.putAway');
  await show(app, night);
  await app.button('Carry on').waitFor();
  await shoot(app, 'tournament-put-away-entries');
  await app.button('Make the draw').click();
  await app.button('Type the scores').first().waitFor();
  for (const [game, winner] of [1, 4, 1].entries()) {
    const scores = [1, 4].map((entrant) => ({ entrant, score: entrant === winner ? 5 : 9 }));
    await night.act({ type: 'score', match: 0, game, scores });
  }
  await night.act({ type: 'walkover', match: 1, absent: [2] });

  await app.button(/^Last: .* walkover/).click();
  await app.button('Change the no-show').click();
  await app.page.getByRole('checkbox', { checked: true }).click();
  await shoot(app, 'tournament-no-show-back');
  await app.keys('Escape');
  await app.button(/^Last: .* beat/).click();
  await app.page.getByLabel('Game', { exact: true }).selectOption('Game 2');
  await app.page.getByRole('spinbutton').first().fill('20');
  await app.button('Correct the result').click();
  await app.button('Correct it').waitFor();
  await shoot(app, 'tournament-later-games');
  await app.keys('Escape');
  await app.page.locator('dialog').waitFor({ state: 'detached' });

  await night.ask('tournament.putAway');
  await night.ask('tournament.open');
  await shoot(app, 'tournament-put-away');
  await app.button('Carry on').click();
  await app.button('Type the scores').waitFor();
});

test('pairs on four tables, one of them in trouble', async ({ launch }) => {
  const app = await launch();
  const night = await Organiser.at(app);
  const tables = await night.create({ kind: 'single-elimination' }, [], 4, { pairs: true });
  const people = names(16).with(0, LONG_NAME);
  const entrants = people.slice(0, 8).map((name, n) => ({ name, partner: people[n + 8] }));
  await night.act({ type: 'enter', entrants });
  for (const table of tables) await night.ask('tournament.setBox', { table, kind: 'simulated' });
  await night.act({ type: 'start' });
  await playALittle(app, tables.slice(1));
  await shoot(app, 'tournament-way-back');
  await night.ask('tournament.setBox', { table: tables[3], kind: 'none' });
  await show(app, night);
  await shoot(app, 'night-pairs-tables');
  const scores = [4, 5].map((entrant) => ({ entrant, score: 43 }));
  await night.act({ type: 'score', match: 1, game: 0, scores, winner: 5 });
  const tv = await tvAfter(app, () => app.button('TV').click());
  await shoot(tv, 'night-pairs-tv');
});

test('a play-off among namesakes', async ({ launch }) => {
  let app = await launch([], LOOPBACK);
  const night = await Organiser.at(app);
  const people = names(16).with(0, 'Jonathan Smithson').with(7, 'Jonathan Smithson');
  const [table] = await night.create(
    { kind: 'groups', knockout: { kind: 'single-elimination', bestOf: 3 } },
    people,
    1,
    { rules: { ...STANDARD, misflip: 'ends-turn' } },
  );
  await night.ask('tournament.setBox', { table, kind: 'simulated' });
  await night.act({ type: 'start' });
  // Groups A and C each have three who beat each other in a circle.
  const circles = ['1 8', '8 9', '9 1', '3 6', '6 11', '11 3'];
  const league = (await night.ask('tournament.schedule')).filter(
    ({ section }) => section === 'league',
  );
  for (const { id, sides } of league.flatMap(({ matches }) => matches)) {
    const [a, b] = sides.map(({ entrant }) => entrant).sort((x, y) => x - y);
    const winner = circles.includes(`${b} ${a}`) ? b : a;
    const scores = [a, b].map((entrant) => ({ entrant, score: entrant === winner ? 34 : 38 }));
    await night.act({ type: 'score', match: id, game: 0, scores });
  }
  await night.typeResults(1);
  await night.ask('tournament.open');
  await app.kill();

  app = await launch([], LOOPBACK);
  const resumed = Object.assign(await Organiser.at(app), { id: night.id });
  await show(app, night);
  await tab(app, 'Draw');
  await shoot(app, 'play-off-draw');
  await linkAtDesk(app);
  await app.call('table.command', { table, command: { type: 'typed-roll', dice: [1, 2] } });
  await app.call('table.flip', { table, tile: 9 });
  const tv = await tvAfter(app, () => app.button('TV').click());
  await shoot(tv, 'play-off-tv');
  await tv.keys('ArrowRight');
  await shoot(tv, 'play-off-tv-2');
  await resumed.typeResults(6);
  await tab(app, 'Matches');
  await app.page.getByLabel('Find a name').fill('jonathan');
  await shoot(app, 'play-off-search');
});

for (const kind of ['round-robin', 'single-elimination']) {
  test(`a disqualification in a ${kind}`, async ({ launch }) => {
    const app = await launch([], LOOPBACK);
    const night = await Organiser.at(app);
    const name = `disqualified-${kind}`;
    await night.create({ kind }, names(8), 1);
    await night.act({ type: 'start' });
    await night.typeResults(3);
    await night.act({ type: 'withdraw', entrant: 2 });
    await show(app, night);
    await tab(app, 'Entrants');
    await app.button('Disqualify Ann').click();
    await shoot(app, `${name}-question`);
    await confirm(app, 'Disqualify');
    await app.button('Reinstate Ann').waitFor();
    await shoot(app, `${name}-entrants`);
    const tv = await tvAfter(app, () => app.button('TV').click());
    await shoot(tv, `${name}-tv`);

    await night.typeResults();
    await shoot(tv, `${name}-tv-champion`);
    await print(app, night, name, ['draw', 'standings']);

    await tab(app, 'Matches');
    await app.page.getByLabel('Find a name').fill('dot');
    await app
      .button(/Dot Dunn.*Eve|Eve.*Dot Dunn/)
      .first()
      .click();
    await shoot(app, `${name}-match`);
    await follow(app, 'its page in Records');
    await app.page.getByRole('table', { name: 'Result' }).waitFor();
    await shoot(app, `${name}-typed-game`);
  });
}

const NIGHTS = [
  ['5', { kind: 'double-elimination' }, 5, 2, 1],
  ['13', { kind: 'single-elimination', thirdPlace: true }, 13, 3, 4],
  ['24', { kind: 'double-elimination' }, 24, 3, 6],
  ['128', { kind: 'single-elimination' }, 128, 32, 40],
  ['groups', { kind: 'groups' }, 13, 6, 6],
  ['swiss', { kind: 'swiss' }, 128, 8, 70],
  ['heats', { kind: 'heats', size: 5 }, 23, 1, 2],
];

for (const [label, format, field, tableCount, typed] of NIGHTS) {
  test(`a night of ${label}`, async ({ launch }) => {
    const app = await launch([], LOOPBACK);
    const night = await Organiser.at(app);
    const name = `night-${label}`;
    const tables = await night.create(format, names(field).with(3, LONG_NAME), tableCount);
    const simulated = tableCount > 2 ? tables.slice(0, -1) : tables;
    for (const table of simulated)
      await night.ask('tournament.setBox', { table, kind: 'simulated' });
    await night.act({ type: 'start' });
    await night.typeResults(typed);
    const busy = (await night.draw()).tables.filter(
      ({ id, match }) => match && simulated.includes(id),
    );
    await playALittle(
      app,
      busy.map(({ id }) => id),
    );
    await show(app, night);
    await shoot(app, `${name}-tables`);
    await tab(app, /Draw|Standings/);
    await shoot(app, `${name}-draw`);
    await print(app, night, name, ['draw', 'schedule']);

    await linkAtDesk(app);

    const tv = await tvAfter(app, () => app.button('TV').click());
    await shoot(tv, `${name}-tv-1`);
    await tv.keys('ArrowRight');
    await shoot(tv, `${name}-tv-2`);
    if (field > 13) return;

    await night.typeResults();
    await shoot(tv, `${name}-tv-3`);
    await tv.keys('ArrowRight');
    await shoot(tv, `${name}-tv-4`);
    await tab(app, 'Champion');
    await shoot(app, `${name}-champion`);
    await print(app, night, name, ['standings']);
    await app.page.getByRole('link', { name: 'Tournaments' }).click();
    await shoot(app, `${name}-list`);
    await seasonOfAll(app);
    await shoot(app, `${name}-season`);
  });
}
