// Every screen and subcommand, with a pub's usual data and with ten times as much.
import { cpSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { PRESETS } from '../../electron/core/game/rules.ts';
import { startLiveBoard } from '../emulator/board/live-board.ts';
import { expect, test, type App } from '../support/app.ts';
import { shutboxToEnd } from '../support/cli.ts';
import { answerDialogs, names, Organiser } from '../support/tournament-night.ts';
import { Script } from '../video/script.ts';
import { click, clickAfter, DRAWN, newWindow, press, visit } from './drawn.ts';
import { addRulesAndPastNights, fillFolder, atEachSize, NEW_GAMES, type Note } from './pub-data.ts';
import { median, report, timeEach } from './report.ts';

const RUNS = Number(process.env.SAMPLES ?? 5);

const once = async (work: () => Promise<unknown>) => (await timeEach(1, work))[0];

async function practiceAndRecords(app: App, finished: string, note: Note) {
  const { page } = app;
  await note('practice', visit(page, '/practice'));
  await note('lesson', visit(page, '/practice/lesson'));
  await note('drills', visit(page, '/practice/drills'));
  await note('analysis board', visit(page, '/practice/analysis'));
  await app.button('First die 6').click();
  await note('its advice on a roll', click(app.button('Second die 5')));
  await note('leaderboard', visit(page, '/records'));
  await note('history', visit(page, '/records/games'));
  await note('replay of a game', visit(page, `/records/games/${finished}`));
  await note('its review', click(page.getByRole('link', { name: 'Review' })));
  await note('players', visit(page, '/records/players'));
  await note("a player's page, with charts", visit(page, '/records/players/1', '.skill'));
  await note("another's, until their skill is worked out", visit(page, '/records/players/2'));
  await note('backups', visit(page, '/records/data'));
}

async function newGames(app: App, games: Record<string, string>, scale: number, note: Note) {
  for (const [name, mostPlayers] of Object.entries(NEW_GAMES)) {
    const seats = names(Math.min(6 * scale, mostPlayers)).map((one) => ({ name: one }));
    const game = { box: { kind: 'simulated' }, rules: PRESETS[name], seats, setAside: true };
    await app.call('table.start', { table: 'home', ...game });
    await note(`${name}: the table`, visit(app.page, '/table/home'));
    await note(`${name}: a replay`, visit(app.page, `/records/games/${games[name]}`));
    await note(`${name}: its review`, click(app.page.getByRole('link', { name: 'Review' })));
  }
}

function openEmptyWindow({ electron }: App) {
  return electron.evaluate(({ BrowserWindow }) => {
    const since = Date.now();
    const window = new BrowserWindow({ width: 1366, height: 768, show: false });
    void window.loadURL('data:text/html,TV');
    window.show();
    return since;
  });
}

async function tournaments(app: App, night: Organiser, scale: number, note: Note) {
  const { page } = app;
  await note('tournaments', visit(page, '/tournaments'));
  await note('new tournament', visit(page, '/tournaments/new'));
  const season = await app.call('seasons.create', { name: 'Winter' });
  await note('season table', visit(page, `/tournaments/seasons/${season}`));

  await night.create({ kind: 'double-elimination' }, names(24 * scale), 3 * scale);
  await note('entrants', visit(page, `/tournaments/${night.id}`));
  await note('making the draw', click(app.button('Make the draw')));
  await night.typeResults(12 * scale);
  await visit(page, '/tournaments');
  await note("organiser's desk", visit(page, `/tournaments/${night.id}`));
  for (const name of ['Draw', 'Matches', 'Entrants'])
    await note(`its ${name} tab`, click(page.getByRole('tab', { name })));
  await note('TV', visit(page, `/tv/${night.id}`));
  await visit(page, `/tournaments/${night.id}`);
  const pressTv = (restMs: number) => newWindow(app, () => clickAfter(restMs, app.button('TV')));
  await note('TV in a new window, after 300 ms on its button', pressTv(300));
  await note('the same a second time, with no rest on the button', pressTv(0));
  await note(
    'an empty new window',
    newWindow(app, () => openEmptyWindow(app)),
  );
}

async function everyScreen(
  app: App,
  { finished, halfPlayed, games },
  scale: number,
  saveAs: string,
  note: Note,
) {
  const { page } = app;
  // About as soon as a person could reach for anything.
  await page.waitForTimeout(2000);
  await note('house rules', visit(page, '/rules'));
  await note('start', visit(page, '/'));
  await note('boxes', visit(page, '/boxes'));
  await note('flashing', visit(page, '/boxes/flash/home'));
  await note('setting up a camera', visit(page, '/boxes/camera-set-up'));
  await note('the manual', press(page, 'F1'));
  await page.getByRole('searchbox').fill('camer');
  await note('a search in it', press(page, 'a'));
  await note('a page of it', click(page.getByLabel('Contents').getByRole('link').nth(3)));
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await practiceAndRecords(app, finished, note);

  const resume = { table: 'home', game: halfPlayed, setAside: true };
  await note(
    'resuming a game, until the reply',
    once(() => app.call('table.resume', resume)),
  );
  await note('the table', visit(page, '/table/home'));
  await newGames(app, games, scale, note);
  await app.call('table.clear', { table: 'home' });

  const night = await Organiser.at(app);
  await tournaments(app, night, scale, note);
  await answerDialogs(app, saveAs);
  await note(
    'saving the draw as a PDF',
    once(() => night.ask('tournament.print', { sheet: 'draw' })),
  );
  await note(
    'saving results as CSV',
    once(() => night.ask('tournament.export', { sheet: 'matches' })),
  );
}

test('every screen', ({ launch, scratch }) =>
  atEachSize(DRAWN, async (scale, note) => {
    const folder = scratch.file(`data-${scale}`);
    const stored = await fillFolder(folder, scale);
    const before = await launch(['--data-dir', folder]);
    await addRulesAndPastNights(before, await Organiser.at(before), scale);
    await before.electron.close();

    for (let run = 0; run < RUNS; run++) {
      const copy = `${folder}-${run}`;
      cpSync(folder, copy, { recursive: true });
      const app = await launch(['--data-dir', copy]);
      await everyScreen(app, stored, scale, scratch.file('saved'), note);
      await app.electron.close();
    }
  }));

function photograph() {
  const script = new Script({ box: 'pine', seed: 1 }).throw([3, 6]).wait(100);
  const picture = script.film().pictureAt(script.nowMs);
  return PNG.sync.write({ ...picture, data: Buffer.from(picture.data) } as PNG);
}

test('every subcommand', ({ scratch }) =>
  atEachSize('Median milliseconds, from the spawn to the exit', async (scale, note) => {
    const folder = scratch.file(`data-${scale}`);
    await fillFolder(folder, scale);
    const [list, photo] = [scratch.file('list.csv'), scratch.file('dice.png')];
    writeFileSync(list, ['Name,Club', ...names(50 * scale).map((n) => `${n},Oak`)].join('\n'));
    writeFileSync(photo, photograph());
    const score = (rules: string, players: number) => [
      ...['score', '--simulate', '--seed=1', '--json', '--data-dir', folder, '--rules', rules],
      ...['--players', names(Math.min(6 * scale, players)).join()],
    ];
    const calls = {
      '--version': ['--version'],
      roster: ['roster', list],
      'read-dice, 1 or 10 photographs': ['read-dice', ...Array(scale).fill(photo)],
      'odds of winning, 2 or 8 players': ['odds', '--players', String(Math.min(8, 2 * scale))],
      'export as JSON': ['export', '--format', 'json', '--data-dir', folder],
      'score, a whole game': score('three-rounds', Infinity),
    };
    for (const [name, mostPlayers] of Object.entries(NEW_GAMES)) {
      calls[`odds: ${name}`] = ['odds', '--rules', name, '--goal', 'win', '--roll', '3,5'];
      calls[`score: ${name}`] = score(name, mostPlayers);
    }
    for (const [what, args] of Object.entries(calls)) {
      const times = await timeEach(RUNS, async () => {
        expect(await shutboxToEnd(args)).toMatchObject({ code: 0 });
      });
      await note(what, median(times));
    }
  }));

test('flashing', async ({ scratch }) => {
  const rows = [];
  for (const bootloader of ['optiboot', 'old']) {
    const path = scratch.file(bootloader);
    const { stop } = await startLiveBoard(path, { bootloader });
    const flash = async () => {
      expect(await shutboxToEnd(['flash', '--port', path, '--yes'])).toMatchObject({ code: 0 });
    };
    rows.push({ bootloader, ms: await once(flash).finally(stop) });
  }
  report('`shutbox flash` on an emulated board, from the spawn to the exit', rows);
});
