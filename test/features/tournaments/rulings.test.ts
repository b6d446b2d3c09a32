// What the players' records make of results that the organiser has overruled.
import { expect, test } from 'vitest';
import { StoreError } from '../../../electron/database/store-error.ts';
import { openHall } from './open-tournaments.ts';

async function openKnockout(names) {
  const hall = await openHall();
  const { venue, night, score, says } = hall;
  const { store } = venue.storage;
  const [table] = await night.create({ kind: 'single-elimination' }, names, 1);
  await night.act({ type: 'start' });

  async function play(first, second) {
    await says(table, /to roll/);
    await score(table, first);
    await score(table, second);
    await says(table, /wins/);
  }
  const scores = (byEntrant) =>
    Object.entries(byEntrant).map(([id, score]) => ({ entrant: Number(id), score }));
  return {
    ...hall,
    store,
    table,
    play,
    scores,
    async playAndEnter(first, second) {
      await play(first, second);
      await night.ask('tournament.takeResult', { table });
    },
    correction: (byEntrant) => ({ type: 'correct', match: 0, game: 0, scores: scores(byEntrant) }),
    /** Those with a win on the leaderboard. */
    async winners() {
      const [group] = await store.ruleGroups();
      const query = { group: group?.id, period: 'all-time', now: Date.now() };
      const rows = group ? await store.leaderboard(query) : [];
      return rows.flatMap(({ player, wins }) => (wins > 0 ? player.name : [])).sort();
    },
  };
}

test('a corrected game stops counting, as does one that it undoes, and both stay in the history', async () => {
  const { night, store, playAndEnter, correction, winners } = await openKnockout([
    'Ann',
    'Bob',
    'Cy',
    'Dot',
  ]);
  for (let match = 0; match < 3; match++) await playAndEnter(34, 38);
  const [, other] = (await store.history({})).games;
  const otherWinner = other.players[0].name;
  expect(await winners()).toEqual(['Ann', otherWinner]);

  const command = correction({ 1: 40, 4: 38 });
  const { overruled, undo } = await night.ask('tournament.preview', { command });
  expect(overruled).toBe(2);
  await night.act({ ...command, undo });
  expect(await winners()).toEqual([otherWinner]);
  const { games } = await store.history({});
  expect(games.map(({ result }) => result?.ending)).toEqual([undefined, 'score', undefined]);
});

test('it counts again once the correction is taken back, or the game is reopened and played out', async () => {
  const { night, table, score, says, playAndEnter, correction, winners } = await openKnockout([
    'Ann',
    'Bob',
  ]);
  await playAndEnter(34, 38);
  await night.act(correction({ 1: 40, 2: 38 }));
  expect(await winners()).toEqual([]);
  await night.act(correction({ 1: 34, 2: 38 }));
  expect(await winners()).toEqual(['Ann']);

  await night.act(correction({ 1: 40, 2: 38 }));
  await night.act({ type: 'reopen', match: 0, table });
  await says(table, 'Bob to roll');
  await score(table, 3);
  await says(table, 'Bob wins');
  await night.ask('tournament.takeResult', { table });
  expect(await winners()).toEqual(['Bob']);
});

test('a finished game that is typed over at its table does not count', async () => {
  const { night, play, scores, winners } = await openKnockout(['Ann', 'Bob']);
  await play(34, 38);
  await night.act({ type: 'score', match: 0, game: 0, scores: scores({ 1: 40, 2: 38 }) });
  expect(await winners()).toEqual([]);
});

test('a game that someone walks out of still counts', async () => {
  const { call, night, table, score, says, winners } = await openKnockout(['Ann', 'Bob']);
  await score(table, 34);
  const play = { type: 'leave', player: 1 };
  await call('table.command', { table, command: { type: 'play', play } });
  await says(table, /wins/);
  await night.ask('tournament.takeResult', { table });
  expect(await winners()).toEqual(['Ann']);
});

test('a crash between the draw and the game is made good at the next start, even after the finish', async () => {
  const { night, draw, store, reopen, playAndEnter, correction, winners } = await openKnockout([
    'Ann',
    'Bob',
  ]);
  await playAndEnter(34, 38);
  const { append } = store;
  store.append = () => Promise.reject(new StoreError('full', 'The disk is full.'));
  await night.act(correction({ 1: 40, 2: 38 }));
  expect([draw().champion.name, await winners()]).toEqual(['Bob', ['Ann']]);

  await reopen(() => (store.append = append));
  expect(await winners()).toEqual([]);
});
