import { test } from '../support/phones.ts';
import { confirm, dialog, follow, show, tab } from '../support/tournament-desk.ts';
import {
  answerDialogs,
  BRITISH,
  names,
  Organiser,
  setClock,
  tvAfter,
} from '../support/tournament-night.ts';
import { linkAtDesk, phoneTab } from '../support/tournament-phones.ts';
import { shoot } from './shoot.ts';

/** The standings on paper, a phone's tabs and two pages of the TV. */
async function showTheRoom(app, openPhone, night, name, tabs = ['Standings']) {
  await answerDialogs(app, test.info().outputPath(`${name}.pdf`));
  await night.ask('tournament.print', { sheet: 'standings' });
  const phone = await openPhone(await linkAtDesk(app));
  for (const title of tabs) {
    await phoneTab(phone, title);
    await phone.page.getByText('Ann Ashby').first().waitFor();
    await phone.suitsPhones({ shot: `${name}-phone-${title.toLowerCase()}` });
  }
  const tv = await tvAfter(app, () => night.showOnTv());
  await shoot(tv, `${name}-tv-1`);
  await tv.keys('ArrowRight');
  await shoot(tv, `${name}-tv-2`);
}

test('a charity night', async ({ launch, openPhone }) => {
  const app = await launch([], BRITISH);
  await follow(app, 'Tournaments');
  await follow(app, 'Charity night');
  await shoot(app, 'board-new');
  await app.button('On to the boxes').click();
  await shoot(app, 'board-before');
  await app.button('Open the board').click();
  await shoot(app, 'board-empty');
  const night = await Organiser.at(app);
  night.id = (await app.call('tournaments.list'))[0].id;
  for (let n = 0; n < 24; n++) {
    const score = n < 21 ? 2 + ((n * 11) % 17) : null;
    await night.act({ type: 'add-go', name: names(14)[n % 14], score });
  }
  await shoot(app, 'board');
  await app.page.getByPlaceholder('Who is having a go?').fill('Pam');
  await app.keys('Tab', '5', '4', 'Enter');
  await app.button('Forget it').waitFor();
  await shoot(app, 'board-refused');
  await app.button('Forget it').click();
  await app.button('Change or cancel').click();
  await shoot(app, 'board-go');
  await app.keys('Escape');
  await showTheRoom(app, openPhone, night, 'board');
  await app.button('Close the board').click();
  await confirm(app, 'Close it');
  await shoot(app, 'board-closed');
  await night.typeResults();
  await shoot(app, 'board-champion');
});

test('a weekly league', async ({ launch, openPhone }) => {
  const app = await launch([], BRITISH);
  await follow(app, 'Tournaments');
  await app.button('New league').click();
  await shoot(app, 'league-kind');
  await confirm(app, 'Next');
  await shoot(app, 'league-new');
  const night = await Organiser.at(app);
  await setClock(app, '2031-01-09T20:00');
  await night.create({ kind: 'league' }, names(8), 2, { night: '2031-01-09' });
  await night.act({ type: 'start' });
  await app.page.clock.setFixedTime('2031-01-09T20:00');
  await follow(app, 'Play');
  await app.page.getByText('On tonight').waitFor();
  await shoot(app, 'league-on-tonight');
  await follow(app, 'The Oak Winter Cup');
  await shoot(app, 'league-tonight');
  await app.button('Start tonight').click();
  await app.button('Type the scores').first().click();
  await confirm(app, 'Postpone…');
  await shoot(app, 'league-postpone');
  await confirm(app, 'No date yet');
  await shoot(app, 'league-playing');
  await night.typeResults();
  await app.button('Move a week').click();
  await shoot(app, 'league-move-week');
  await dialog(app).press('Escape');
  await shoot(app, 'league-between');
  await tab(app, 'Matches');
  await shoot(app, 'league-matches');
  await showTheRoom(app, openPhone, night, 'league', ['Standings', 'Fixtures']);
});

test('a season of weekly events', async ({ launch, openPhone }) => {
  const app = await launch([], BRITISH);
  const night = await Organiser.at(app);
  await night.create({ kind: 'swiss' }, names(7), 2);
  for (const week of [1, 2]) {
    await night.act({
      type: 'check-in',
      entrants: [1, 2, 3, 4, 5, 6, 7].slice(0, 9 - 2 * week),
      present: true,
    });
    await night.act({ type: 'start' });
    await night.typeResults();
    await show(app, night);
    if (week === 1) {
      await tab(app, 'Standings');
      await shoot(app, 'swiss-byes');
    }
    night.id = await night.ask('tournament.again');
    await night.ask('tournament.open');
  }
  await show(app, night);
  await shoot(app, 'season-next-week');
  await showTheRoom(app, openPhone, night, 'season');
  await follow(app, 'Tournaments');
  await shoot(app, 'season-list');
  await follow(app, 'Season table');
  await shoot(app, 'season');
});
