// Every screen and subcommand, with a pub's usual data and with ten times as much.
import type { Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { STANDARD } from '../../electron/core/game/rules.ts';
import { expect, test, type App } from '../support/app.ts';
import { shutboxToEnd } from '../support/cli.ts';
import { gameOnABox, headerFor } from '../support/journal-entries.ts';
import { storeManyGames } from '../support/many-games.ts';
import { storeScenes } from '../support/record-scenes.ts';
import { answerDialogs, names, Organiser } from '../support/tournament-night.ts';
import { median, report, timeEach } from './report.ts';

const SCALES = { usual: 1, 'ten times': 10 };
const RULES = { ...STANDARD, rounds: 3, shut: 'scores-zero' } as const;
const QUIET_MS = 600;

/** From the change of address to the frame that shows the last change which follows from it. */
function visit(page: Page, route: string) {
  return page.evaluate(
    ([hash, quietMs]) =>
      new Promise<number>((resolve) => {
        const start = performance.now();
        let [drawn, quiet] = [NaN, 0];
        const observer = new MutationObserver(() => {
          const finish = () => (drawn = performance.now() - start);
          requestAnimationFrame(() => scheduler.postTask(finish, { priority: 'user-blocking' }));
          clearTimeout(quiet);
          quiet = setTimeout(() => {
            if (document.querySelector('progress, .thinking')) return;
            observer.disconnect();
            resolve(drawn);
          }, quietMs);
        });
        observer.observe(document.body, { subtree: true, childList: true });
        location.hash = hash;
      }),
    [route, QUIET_MS],
  );
}

async function fillFolder(folder: string, scale: number) {
  const until = Date.now() - 600_000;
  await storeManyGames(folder, { games: 2000 * scale, players: 40 * scale, regulars: 0.5, until });
  const scene = (players: number, played?: number) => {
    const game = headerFor(names(players), { rules: RULES, startedAt: until });
    return [game, gameOnABox(game.setup, seededRandom(players)).slice(0, played)];
  };
  const [finished, halfPlayed] = [scene(6 * scale), scene(6 * scale, 150 * scale)];
  const left = Array.from({ length: 4 * scale }, () => scene(2, 3));
  await storeScenes(folder, finished, halfPlayed, ...left);
  return { finished: finished[0].id, halfPlayed: halfPlayed[0].id };
}

async function addRulesAndPastNights(app: App, night: Organiser, scale: number) {
  for (let count = 0; count < 4 * scale; count++) {
    await app.call('rules.save', { title: `House ${count}`, rules: RULES });
    await night.create({ kind: 'single-elimination' }, names(8), 2);
    await night.act({ type: 'start' });
    await night.typeResults();
    await night.ask('tournament.putAway');
  }
}

test('every screen', async ({ launch, scratch }) => {
  const rows = {};
  for (const [size, scale] of Object.entries(SCALES)) {
    const { finished, halfPlayed } = await fillFolder(scratch.file(size), scale);
    const app = await launch(['--data-dir', scratch.file(size)]);
    const night = await Organiser.at(app);
    await addRulesAndPastNights(app, night, scale);

    const note = (what: string, ms: number) => (rows[what] = { what, ...rows[what], [size]: ms });
    const screen = async (what: string, route: string) => note(what, await visit(app.page, route));
    const job = async (what: string, work) => note(what, (await timeEach(1, work))[0]);

    await screen('house rules', '/rules');
    await screen('start', '/');
    await screen('boxes', '/boxes');
    await screen('practice', '/practice');
    await screen('lesson', '/practice/lesson');
    await screen('drills', '/practice/drills');
    await screen('review of a game', `/review/${finished}`);
    await screen('leaderboard', '/records');
    await screen('history', '/records/games');
    await screen('replay of a game', `/records/games/${finished}`);
    await screen("a player's page", '/records/players/1');
    await screen('backups', '/records/data');
    await job('resuming a game', () =>
      app.call('table.resume', { table: 'home', game: halfPlayed, setAside: true }),
    );
    await screen('the table', '/table/home');
    await app.call('table.clear', { table: 'home' });
    await screen('tournaments', '/tournaments');
    const season = await app.call('seasons.create', { name: 'Winter' });
    await screen('season table', `/tournaments/seasons/${season}`);

    await night.create({ kind: 'double-elimination' }, names(24 * scale), 3 * scale);
    await screen('entrants', `/tournaments/${night.id}`);
    await job('making the draw', () => night.act({ type: 'start' }));
    await night.typeResults(12 * scale);
    await visit(app.page, '/tournaments');
    await screen("organiser's desk", `/tournaments/${night.id}`);
    await screen('TV', `/tv/${night.id}`);
    await answerDialogs(app, scratch.file('saved'));
    await job('draw as a PDF', () => night.ask('tournament.print', { sheet: 'draw' }));
    await job('results as CSV', () => night.ask('tournament.export', { sheet: 'matches' }));
  }
  report('Milliseconds, once each, and the first visit to a screen', Object.values(rows));
});

test('every subcommand', async ({ scratch }) => {
  const rows = {};
  for (const [size, scale] of Object.entries(SCALES)) {
    const folder = scratch.file(size);
    await fillFolder(folder, scale);
    const list = scratch.file('list.csv');
    writeFileSync(list, ['Name,Club', ...names(50 * scale).map((n) => `${n},Oak`)].join('\n'));
    const players = ['--players', names(6 * scale).join()];
    const calls = {
      '--version': ['--version'],
      roster: ['roster', list],
      'odds of winning, 2 or 8 players': ['odds', '--players', String(Math.min(8, 2 * scale))],
      'export as JSON': ['export', '--format', 'json', '--data-dir', folder],
      'score, a whole game': ['score', '--simulate', '--seed=1', '--json', ...players],
    };
    for (const [what, args] of Object.entries(calls)) {
      const where = args[0] === 'score' ? ['--data-dir', folder, '--rules', 'three-rounds'] : [];
      const times = await timeEach(5, async () => {
        expect((await shutboxToEnd([...args, ...where])).code).toBe(0);
      });
      rows[what] = { what, ...rows[what], [size]: median(times) };
    }
  }
  report('Median milliseconds, from the spawn to the exit', Object.values(rows));
});
