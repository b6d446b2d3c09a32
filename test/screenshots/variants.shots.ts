import { PRESETS } from '../../electron/core/game/rules.ts';
import { test, type App } from '../support/app.ts';
import { shoot } from './shoot.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Dee', 'Maximilian Featherstonehaugh-Cholmondeley', 'Zoë'];
const crowd = (count) => Array.from({ length: count }, (_, i) => NAMES[i] ?? `Regular ${i + 1}`);

async function start(app: App, rules, names: string[]) {
  const seats = names.map((name) => ({ name }));
  await app.call('table.start', {
    table: 'home',
    box: { kind: 'plain' },
    rules,
    seats,
    setAside: true,
  });
  await app.page.evaluate(() => (location.hash = '/table/home'));
}

const command = (app: App, command) => app.call('table.command', { table: 'home', command });

async function scores(app: App, ...list: number[]) {
  for (const score of list) await command(app, { type: 'play', play: { type: 'score', score } });
}

test('each kind of game', async ({ launch }) => {
  const app = await launch();

  await start(app, { ...PRESETS.teams, rounds: 3 }, crowd(4));
  await scores(app, 12, 7, 21, 15, 9, 30, 4);
  await shoot(app, 'teams');
  await scores(app, 11, 8, 19, 6, 3);
  await shoot(app, 'teams-result');

  await start(app, PRESETS.survivor, crowd(6));
  await scores(app, 12, 30, 21, 15, 9, 4, 8, 19, 6, 33, 10, 14, 5, 11);
  await shoot(app, 'survivor');

  await start(app, PRESETS.pot, crowd(3));
  for (let turn = 0; turn < 4; turn++)
    await command(app, { type: 'play', play: { type: 'forfeit' } });
  await shoot(app, 'pot');

  await start(app, PRESETS.traditional, crowd(3));
  await app.says('Ann to roll one die');
  await app.keys('4');
  await shoot(app, 'roll-off');

  await start(app, PRESETS.standard, crowd(3));
  await scores(app, 9, 14, 9, 17);
  await shoot(app, 'play-off');

  await start(app, PRESETS.standard, crowd(64));
  await scores(app, ...Array.from({ length: 40 }, (_, turn) => 3 + ((turn * 7) % 31)));
  await shoot(app, 'crowd');
  await scores(app, ...Array.from({ length: 23 }, (_, turn) => 5 + turn), 0);
  await shoot(app, 'crowd-result');

  await start(app, { ...PRESETS.survivor, eliminateAbove: 100 }, crowd(3));
  await scores(app, ...Array(90).fill(3));
  await shoot(app, 'long-game');
  await scores(app, 30, 20, 4);
  await shoot(app, 'long-game-result');
});

test('namesakes, and saved rules in the editor', async ({ launch }) => {
  const app = await launch();
  await start(app, PRESETS.standard, ['Eve', 'Evie']);
  await scores(app, 9, 14);
  const [{ id }] = await app.call('players.suggest', { prefix: 'Evie' });
  await app.call('players.rename', { player: id, name: 'Eve', keepApart: true });
  await app.call('rules.save', { title: 'Friday', rules: PRESETS.standard });
  await app.button('New game').click();
  await app.page.getByRole('radio', { name: 'Friday' }).check();
  await app.page.getByRole('link', { name: 'House rules' }).click();
  await shoot(app, 'house-rules-saved');
  await app.button('Cancel').click();
  await app.page.getByLabel('Name of player 2').fill('');
  await app.page.getByLabel('Name of player 1').fill('Ev');
  await app.page.getByRole('option', { name: /^Eve/ }).first().waitFor();
  await shoot(app, 'start-namesakes');
});
