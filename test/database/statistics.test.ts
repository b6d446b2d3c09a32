import { expect, onTestFinished, test, vi } from 'vitest';
import { PRESETS, STANDARD } from '../../electron/core/game/rules.ts';
import { entryFor, FRIDAY_NIGHT, headerFor, joining } from '../support/journal-entries.ts';
import { open, play, scores, statisticsOf } from './stores.ts';

test('other rules, simulated boxes, practice and computers are each kept from the real record', async () => {
  const database = await open();
  const turns = { Ann: 5, Bob: 9 };
  await play(database, turns);
  await play(database, turns, { source: 'plain', tournament: 'spring' });
  await play(database, turns, { rules: PRESETS.twelve });
  await play(database, turns, { source: 'simulated' });
  await play(database, turns, { practice: true });
  const withComputer = headerFor(['Ann', { name: 'Robo', computer: 'perfect' }]);
  await database.writer.append(entryFor(withComputer, scores(5, 9)));

  expect(await database.reader.ruleGroups()).toMatchObject([
    { chosenRules: { rules: STANDARD }, real: true, games: 2 },
    { chosenRules: { rules: PRESETS.twelve }, real: true, games: 1 },
    { chosenRules: { rules: STANDARD }, real: false, games: 3 },
  ]);
  const { player, games } = await statisticsOf(database, 'Bob');
  expect(games).toBe(2);
  expect((await database.reader.ruleGroups(player.id)).map((group) => group.games)).toEqual([
    2, 1, 2,
  ]);
});

test('abandoned games, no-shows, solo games and credited turns distort nothing', async () => {
  const database = await open();
  const rules = { ...STANDARD, rounds: 2 };
  let startedAt = FRIDAY_NIGHT;
  const record = (players: string[], events: ReturnType<typeof scores>) =>
    database.writer.append(entryFor(headerFor(players, { rules, startedAt: startedAt++ }), events));

  await record(['Ann', 'Bob'], scores(2, 20, 4, 20));
  await record(['Ann', 'Bob'], [...scores(45), { type: 'abandon' }]);
  await record(['Ann', 'Bob'], [{ type: 'leave', player: 0 }]);
  await record(['Ann'], scores(0, 6));
  await record(['Bob'], [...scores(20), joining('Ann'), ...scores(20, 3)]);

  expect(await statisticsOf(database, 'Ann')).toMatchObject({
    games: 3,
    contests: 2,
    wins: 2,
    currentStreak: 2,
    turns: 5,
    shuts: 1,
    meanScore: (2 + 4 + 0 + 6 + 3) / 5,
    recent: [{ won: true }, { won: null }, { won: true, total: 23, meanScore: 3 }],
  });
  expect(await statisticsOf(database, 'Bob')).toMatchObject({ games: 2, wins: 0, meanScore: 20 });
});

test('an evening runs to six in the morning by the local clock, even as the clocks change', async () => {
  vi.stubEnv('TZ', 'America/New_York');
  onTestFinished(() => void vi.unstubAllEnvs());
  const database = await open();
  // The clocks went back in the night after 31 October 2026, which makes it 25 hours long.
  const finishes = {
    September: '2026-10-01T05:59-04:00',
    Earlier: '2026-10-31T05:59-04:00',
    Morning: '2026-10-31T06:00-04:00',
    Late: '2026-11-01T05:59-05:00',
    November: '2026-11-01T06:00-05:00',
  };
  for (const [name, time] of Object.entries(finishes)) {
    await play(database, { [name]: 5 }, { startedAt: Date.parse(time) });
  }
  const [{ id: group }] = await database.reader.ruleGroups();
  const names = async (period: 'tonight' | 'month' | 'all-time', time: string) => {
    const rows = await database.reader.leaderboard({ group, period, now: Date.parse(time) });
    return rows.map(({ player }) => player.name);
  };

  expect(await names('tonight', '2026-11-01T00:30-04:00')).toEqual(['Late', 'Morning']);
  expect(await names('month', '2026-11-01T00:30-04:00')).toEqual(['Earlier', 'Late', 'Morning']);
  expect(await names('tonight', '2026-11-01T20:00-05:00')).toEqual(['November']);
  expect(await names('month', '2026-11-01T20:00-05:00')).toEqual(['November']);
  expect(await names('all-time', '2030-01-01T00:00Z')).toHaveLength(5);
});

test.each([
  ['lowest', STANDARD, ['1 Bob', '2 Ann', '3 Cy', '3 Dee']],
  ['highest', PRESETS.highest, ['1 Cy', '1 Dee', '3 Ann', '4 Bob']],
])('where the %s wins, equal wins are ranked by the better mean', async (_, rules, expected) => {
  const database = await open();
  await play(database, { Ann: 5, Cy: 9 }, { rules });
  await play(database, { Bob: 3, Dee: 9 }, { rules });
  const rows = await database.reader.leaderboard({
    group: 1,
    period: 'tonight',
    now: FRIDAY_NIGHT,
  });
  expect(rows.map(({ rank, player }) => `${rank} ${player.name}`)).toEqual(expected);
});

test('rules are grouped by their id and options, whatever else has those options', async () => {
  const database = await open();
  const friday = { id: 'f', name: 'Friday', rules: STANDARD };
  const under = async (chosenRules, rules = chosenRules.rules) => {
    const { id } = await play(database, { Ann: 5 }, { chosenRules, rules });
    return database.reader.gameSummary(id);
  };
  const standard = await play(database, { Ann: 5 });
  const first = await under(friday);
  await under({ ...friday, name: 'Fridays' });
  const adapted = await under({ ...friday, name: 'Fridays' }, { ...STANDARD, shut: 'scores-zero' });
  await under({ ...friday, rules: PRESETS.twelve });
  await under({ id: null, name: null, rules: STANDARD });

  expect(await database.reader.ruleGroups()).toMatchObject([
    { chosenRules: { id: 'f', name: 'Fridays', rules: STANDARD }, games: 3 },
    { chosenRules: standard.chosenRules, games: 1 },
    { chosenRules: { id: 'f', name: 'Friday', rules: PRESETS.twelve }, games: 1 },
    { chosenRules: { id: null, name: null }, games: 1 },
  ]);
  expect(await database.reader.gameSummary(first.id)).toMatchObject({ chosenRules: friday });
  expect(adapted).toMatchObject({ group: first.group, rules: { shut: 'scores-zero' } });
});
