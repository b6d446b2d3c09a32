// Tournaments that the first release left running.

import { expect, test } from 'vitest';
import { PUB, pubFolder } from '../../database/format-1.ts';
import { exported, openTournaments } from './open-tournaments.ts';

const { cases } = PUB;

async function carryOn(id) {
  // The boxes are remembered at paths in this test's own folder.
  const opened = await openTournaments(({ dataDir, scratch }) =>
    pubFolder(
      dataDir,
      `UPDATE documents SET value = replace(value, '/tmp/shutbox-pub', '${scratch.path}')`,
    ),
  );
  opened.organiser.id = id;
  await opened.organiser.ask('tournament.carryOn');
  return opened;
}

/** Each game of the draw is in Records with the same scores, and there is no other. */
async function expectRecordsToMatch({ app, organiser }) {
  const rounds = await organiser.ask('tournament.schedule');
  const drawn = rounds.flatMap(({ matches }) => matches.flatMap(({ games }) => games));
  const recorded = (await exported(app)).games.filter((game) => game.tournament === organiser.id);
  const inDraw = ({ game, scores }) => [
    game,
    Object.fromEntries(scores.map(({ name, score }) => [name, score])),
  ];
  const inRecords = ({ id, players, result }) => [
    id,
    Object.fromEntries(players.map(({ name }, seat) => [name, result?.players[seat].total])),
  ];
  expect(new Map(recorded.map(inRecords))).toEqual(new Map(drawn.map(inDraw)));
  return drawn.length;
}

test('groups go on with the game that was in progress, and with their wired box', async () => {
  const opened = await carryOn(cases.runningGroups);
  const { app, call, organiser, draw, says, play, gameAt, plugIn } = opened;
  const { plain, wired, box: boxId } = cases.groupsTables;
  await says(plain, 'Make 8');
  expect(gameAt(plain).id).toBe(cases.groupsGameInProgress);
  expect(gameAt(plain).sheet.rows).toMatchObject([
    { name: 'Ed', total: 26 },
    { name: 'Ann', isUp: true },
  ]);
  await call('table.flip', { table: plain, tile: 8 });
  await says(plain, 'Ann to roll');
  await play(plain, 7);
  const playedOn = (await exported(app)).games.find(({ id }) => id === cases.groupsGameInProgress);
  const { events } = PUB.export.games.find(({ id }) => id === playedOn.id);
  expect(playedOn.events.slice(0, events.length)).toEqual(events);
  expect(playedOn.result.players).toMatchObject([{ total: 26 }, { total: 7, place: 1 }]);

  const box = await plugIn(boxId, app.scratch.file('tty-elm'));
  await says(wired, 'Fay to roll');
  box.roll([6, 3]);
  box.flip(9);
  await expect.poll(() => draw().tables[1].match.status).toBe('playing');
  await expect.poll(() => app.view(`table:${wired}`).board.tiles.chosen).toEqual([9]);
  await organiser.typeResults();

  expect(draw().phase).toBe('finished');
  expect(await expectRecordsToMatch(opened)).toBe(7);
  const season = await call('tournaments.season', { ids: [organiser.id] });
  expect(season.find(({ name }) => name === 'Ann').player).toBe(1);
  expect(season[0]).toMatchObject({ name: draw().champion.name, points: 6, titles: 1 });
});

test('a leaderboard that was put away is played to the end', async () => {
  const opened = await carryOn(cases.leaderboardPutAway);
  const { call, organiser, draw, says, score } = opened;
  const [{ id: table }] = draw().tables;
  for (const [name, turn] of [
    ['Cy', 4],
    ['Dot', 20],
  ]) {
    await says(table, `${name} to roll`);
    await score(table, turn);
    await score(table, turn);
    await says(table, String(2 * turn));
    await organiser.ask('tournament.takeResult', { table });
  }
  expect(draw().places.map(({ name }) => name)).toEqual(['Cy', 'Bob', 'Ann', 'Dot']);
  expect(await expectRecordsToMatch(opened)).toBe(4);
  const list = await call('tournaments.list');
  expect(list.find(({ id }) => id === organiser.id).champion).toBe('Cy');
});

test('one that was taking entries takes more, and is played to the end', async () => {
  const opened = await carryOn(cases.takingEntries);
  const { organiser, draw, playerId } = opened;
  await expect(organiser.enter(['Mabel'])).rejects.toThrow('entered already');
  await organiser.enter(['Robert']);
  expect([playerId('Ann'), playerId('Robert')]).toEqual([1, cases.renamedPlayer.id]);
  await organiser.act({ type: 'start' });
  await organiser.typeResults();
  expect(draw().places).toHaveLength(4);
  expect(await expectRecordsToMatch(opened)).toBeGreaterThanOrEqual(3);
});
