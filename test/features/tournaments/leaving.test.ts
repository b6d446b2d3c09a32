// Withdrawing, disqualifying and removing.
import { expect, test } from 'vitest';
import { reading } from '../../../electron/database/connection.ts';
import { dataFolder } from '../../../electron/database/data-folder.ts';
import { FOUR, LEAGUE, openTournaments, playerNames } from './open-tournaments.ts';

/** Ann beats everyone, then comes Bob, and so on. Plays the matches that `wanted` picks. */
async function playLeague(organiser, wanted: (entrants) => boolean = () => true) {
  for (const { matches } of await organiser.ask('tournament.schedule')) {
    for (const { id, toThrow } of matches) {
      const entrants = toThrow.map(({ entrant }) => entrant);
      if (entrants.length === 0 || !wanted(entrants)) continue;
      const scores = entrants.map((entrant) => ({ entrant, score: entrant }));
      await organiser.act({ type: 'score', match: id, game: 0, scores });
    }
  }
}

async function seasonPoints({ call, organiser }) {
  const rows = await call('tournaments.season', { ids: [organiser.id] });
  return Object.fromEntries(rows.map(({ name, points }) => [name, points]));
}

test.each([
  ['withdraw', ['Ann', 'Bob', 'Cy', 'Dot'], { Ann: 4, Bob: 3, Cy: 2, Dot: 1 }],
  ['disqualify', ['Bob', 'Cy', 'Dot', 'Ann'], { Bob: 4, Cy: 3, Dot: 2, Ann: 0 }],
])("%s a league's leader after their last match", async (type, places, points) => {
  const opened = await openTournaments();
  const { call, organiser, draw } = opened;
  await organiser.create(LEAGUE, FOUR, 1);
  await organiser.act({ type: 'start' });
  await playLeague(organiser, (entrants) => entrants.includes(1));
  await organiser.act({ type, entrant: 1 });
  await playLeague(organiser);

  expect(draw().places.map(({ name }) => name)).toEqual(places);
  expect(await call('tournaments.list')).toMatchObject([{ champion: places[0] }]);
  expect(await seasonPoints(opened)).toEqual(points);
});

test.each([
  ['a latecomer', { late: true }],
  ['a latecomer who is called to a table', { late: true, called: true }],
  ['a no-show who is called to a table', { called: true }],
  ['a no-show who has lost by walkover', { absent: true }],
])('%s is removed without trace', async (_, { late, called, absent }) => {
  const opened = await openTournaments();
  const { app, call, view, organiser, draw } = opened;
  const [table] = await organiser.create(LEAGUE, late ? FOUR : [...FOUR, 'Zed'], 1);
  await organiser.act({ type: 'start' });
  // One match is kept back, or the league would be over before anyone came late.
  await playLeague(organiser, (entrants) => Math.min(...entrants) < 3 && !entrants.includes(5));
  if (late) await organiser.enter(['Zed']);
  if (called) {
    await playLeague(organiser, (entrants) => !entrants.includes(5));
    await expect.poll(() => JSON.stringify(view(`table:${table}`).game)).toMatch('Zed');
  }
  if (absent) {
    const matches = (await organiser.ask('tournament.schedule')).flatMap((round) => round.matches);
    const { id } = matches.find(({ toThrow }) => toThrow.some(({ name }) => name === 'Zed'));
    await organiser.act({ type: 'walkover', match: id, absent: [5] });
  }
  expect(await playerNames(app)).toContain('Zed');

  const command = { type: 'remove-entrant', entrant: 5 };
  const { undo } = await organiser.ask('tournament.preview', { command });
  await organiser.act({ ...command, undo });
  expect(JSON.stringify([draw(), view(`table:${table}`)])).not.toMatch('Zed');
  await playLeague(organiser);

  expect(await playerNames(app)).toEqual(FOUR);
  const stored = reading(dataFolder(app.dataDir).database, (db) =>
    db.rows('SELECT name FROM players ORDER BY name'),
  );
  expect(stored.map(({ name }) => name)).toEqual(FOUR);
  expect(await seasonPoints(opened)).toEqual({ Ann: 4, Bob: 3, Cy: 2, Dot: 1 });
  expect(await call('tournaments.list')).toMatchObject([{ entrants: 4, champion: 'Ann' }]);
  await expect(organiser.act({ type: 'remove-entrant', entrant: 4 })).rejects.toThrow('has played');
});
