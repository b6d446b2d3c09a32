// Who is in a game, and in the next.
import { expect, test } from 'vitest';
import { PRESETS } from '../../../electron/core/game/rules.ts';
import { atHome, CY_TAKES_THE_POT, HOME } from '../../support/at-home.ts';

const ZED = { type: 'join', name: 'Zed' };

test('a latecomer who was undone is in no list, and redo brings them back', async () => {
  const { call, start, play, command, undo, restart, seated, remembered, everybody, exported } =
    await atHome();
  const names = (players) => players.map(({ name }) => name);
  async function listsWithZed() {
    const json = JSON.parse(await exported('json'));
    const lists = {
      table: seated(),
      remembered: remembered(),
      players: await everybody(),
      suggestions: names(await call('players.suggest', { prefix: 'z' })),
      history: names((await call('records.history', {})).games[0].players),
      search: (await call('records.history', { search: 'zed' })).games.map(() => 'Zed'),
      json: names(json.players),
      jsonGame: names(json.games[0].players),
      csv: await exported('csv'),
    };
    return Object.keys(lists).filter((list) => lists[list].includes('Zed'));
  }
  const game = await start(['Ann', 'Bob']);
  await play(9, ZED);
  expect(await listsWithZed()).toHaveLength(9);
  await undo();
  expect(await listsWithZed()).toEqual([]);

  await restart();
  expect(await call('games.unfinished')).toMatchObject([{ players: ['Ann', 'Bob'] }]);
  await call('table.resume', { ...HOME, game });
  expect(await listsWithZed()).toEqual([]);
  await command({ type: 'redo' });
  expect(await listsWithZed()).toHaveLength(9);
});

test('nobody joins a game twice, even by a redo after a rename', async () => {
  const { call, start, play, command, undo, seated, idOf } = await atHome();
  await start(['Ann', 'Bob']);
  await expect(play({ type: 'join', name: 'ann' })).rejects.toThrow('Ann is in this game already');
  await play(9, ZED);
  await undo();
  await call('players.rename', { player: await idOf('Bob'), name: 'Zed' });
  await expect(command({ type: 'redo' })).rejects.toThrow('Zed is in this game already');
  expect(seated()).toEqual(['Ann', 'Zed']);
});

test('a rematch seats a latecomer, and nobody who left or was deleted', async () => {
  const { call, start, play, says, seated, idOf } = await atHome();
  await start(['Ann', 'Bob', 'Cy', 'Dee']);
  await play(9, { type: 'leave', player: 2 }, ZED, 8, 7, 6);
  await call('players.delete', { player: await idOf('Dee') });
  await call('table.rematch', HOME);
  await says('Bob to roll');
  expect(seated()).toEqual(['Bob', 'Zed', 'Ann']);
});

test('teams that have lost a player are not given a rematch', async () => {
  const { call, start, play, idOf } = await atHome();
  await start(['Ann', 'Bob', 'Cy', 'Dee'], { rules: PRESETS.teams });
  await play(9, 8, 7, 6);
  await call('players.delete', { player: await idOf('Dee') });
  await expect(call('table.rematch', HOME)).rejects.toThrow('Choose New game');
});

test.each([
  ['standard', [30, 20, 3, 10], 'Cy Dee Bob Ann', []],
  ['standard', [30, 20, 0], 'Cy Bob Ann Dee', []],
  ['standard', [5, 9, 5, 9, 8, 4], 'Cy Ann Bob Dee', []],
  ['standard', [1, 20, { type: 'leave', player: 0 }, 3, 30], 'Cy Bob Dee Ann', []],
  ['standard', [30, 20, { type: 'abandon' }], 'Ann Bob Cy Dee', []],
  ['highest', [3, 20, 30, 10], 'Cy Bob Dee Ann', []],
  ['survivor', [45, 5, 5, 5, 1, 41, 1, 45], 'Cy Ann Bob Dee', []],
  ['pot', CY_TAKES_THE_POT, 'Cy Dee Ann Bob', []],
  ['teams', [1, 12, 30, 10], 'Bob Dee Ann Cy', ['Bob’s team 22', 'Ann’s team 31']],
  ['teams', [9, 2, 3, 30], 'Ann Cy Bob Dee', ['Ann’s team 12', 'Bob’s team 32']],
])(
  'the result screen and the history order a %s game of %j alike',
  async (preset, plays, order, teams) => {
    const { call, start, play, shown } = await atHome();
    await start(['Ann', 'Bob', 'Cy', 'Dee'], { rules: PRESETS[preset] });
    await play(...plays);
    const { result, sheet } = shown().game;
    const onScreen = result.places.map(({ player, place }) => {
      const { name, total } = sheet.rows.find((row) => row.player === player);
      return { name, total, place };
    });
    const [line] = (await call('records.history', {})).games;
    expect(onScreen.map(({ name }) => name).join(' ')).toBe(order);
    expect(line.players).toMatchObject(onScreen);
    expect(line.teams.map(({ name, total }) => `${name} ${total}`)).toEqual(teams);
    expect(
      line.players.map(({ name }) => line.teams.findIndex(({ members }) => members.includes(name))),
    ).toEqual(teams.length ? [0, 0, 1, 1] : Array(4).fill(-1));
  },
);
