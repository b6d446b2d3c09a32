import { expect, test } from 'vitest';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { PRESETS, STANDARD } from '../../electron/core/game/rules.ts';
import type { HistoryQuery } from '../../electron/database/queries.ts';
import { entryFor, FRIDAY_NIGHT, headerFor, person } from '../support/journal-entries.ts';
import { idOf, open, scores } from './stores.ts';

test('paging through any filter gives each matching game once, newest first', async () => {
  const database = await open();
  const random = seededRandom(5);
  const pairs = [
    ['Ann', 'Bob'],
    ['Ann', 'André'],
    ['Cy', 'André'],
    ['Bob', 'Cy'],
  ];
  // Many start at the same instant, as a tournament's do.
  const games = Array.from({ length: 120 }, () =>
    headerFor(pairs[random(4)], {
      rules: random(3) ? STANDARD : PRESETS.twelve,
      source: (['box', 'plain', 'simulated'] as const)[random(3)],
      startedAt: FRIDAY_NIGHT + random(15),
    }),
  );
  await Promise.all(games.map((game) => database.writer.append(entryFor(game, scores(4, 5)))));
  const newestFirst = games.toReversed().sort((a, b) => b.startedAt - a.startedAt);

  type Game = (typeof games)[number];
  const has = (game: Game, ...names: string[]) =>
    game.setup.seats.some(({ id }) => names.some((name) => person(name).id === id));
  const groups = (await database.reader.ruleGroups()).flatMap(({ id, chosenRules }) =>
    chosenRules.id === 'twelve' ? id : [],
  );
  const [since, until] = [FRIDAY_NIGHT + 3, FRIDAY_NIGHT + 11];
  const filters: [HistoryQuery, (game: Game) => boolean][] = [
    [{}, () => true],
    [{ search: 'AN' }, (game) => has(game, 'Ann', 'André')],
    [{ search: 'andre' }, (game) => has(game, 'André')],
    [{ player: await idOf(database, 'Cy') }, (game) => has(game, 'Cy')],
    [{ groups }, (game) => game.setup.rules.tiles === 12],
    [{ source: 'plain' }, (game) => game.source === 'plain'],
    [{ real: false }, (game) => game.source === 'simulated'],
    [{ since, until }, ({ startedAt }) => startedAt >= since && startedAt < until],
  ];
  for (const [first, fitsFirst] of filters) {
    for (const [second, fitsSecond] of filters.slice(4)) {
      for (const query of [first, { ...first, ...second }]) {
        const found = [];
        let after;
        do {
          const page = await database.reader.history({ ...query, after, limit: 7 });
          found.push(...page.games.map(({ id }) => id));
          after = page.next;
        } while (after);
        const fits = (game: Game) => fitsFirst(game) && (query === first || fitsSecond(game));
        expect(found).toEqual(newestFirst.filter(fits).map(({ id }) => id));
      }
    }
  }
  expect(await database.reader.history({ search: "'; DROP TABLE games" })).toEqual({
    games: [],
    next: null,
  });
});
