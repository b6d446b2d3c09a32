import { expect, test } from 'vitest';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { resultOf } from '../../electron/core/game/result.ts';
import { PRESET_NAMES } from '../../electron/core/game/rules.ts';
import { replay } from '../../electron/core/game/timeline.ts';
import { expectSound } from '../database/soundness.ts';
import { TestApp } from '../support/open-app.ts';
import { SocketGame } from '../support/socket-games.ts';
import { LENGTH, pick, SEED } from './mutate.ts';
import { SocketFuzz } from './socket-fuzz.ts';

const STEPS = 1000 * LENGTH;
const timeout = 60_000 * LENGTH;

async function expectUndamaged(opened) {
  expect(await opened.app.tables.flush()).toBeNull();
  await opened.open();
  const { reader, writer } = opened.app.storage;
  const { games } = await reader.history({ limit: 100 });
  expect(games.length).toBeGreaterThan(0);
  for (const { id, result } of games.filter(({ ruling }) => !ruling)) {
    const { game, events } = await writer.loadGame(id);
    expect(resultOf(replay(game.setup, events).game)).toEqual(result);
  }
  expectSound(opened.dataDir);
  expect(opened.faults).toEqual([]);
}

test(
  'on serve, no phone can crash it, hang it, or touch a game of others',
  { timeout },
  async () => {
    const opened = await Object.assign(new TestApp(), { headless: true }).open();
    const others = await SocketGame.start(opened.phone, ['Hetty', 'Percy']);
    await others.play();
    const { position, sheet } = others.view;

    const tokens = [];
    const secrets = ['Hetty', others.link, opened.dataDir];
    const random = seededRandom(SEED);
    const fuzz = new SocketFuzz(opened, random, tokens, secrets, [others.topic]);
    let game;
    for (let step = 0; step < STEPS; step++) {
      if (step % 200 === 0) {
        game = await SocketGame.start(opened.phone, ['Ann', 'Bob'], pick(random, PRESET_NAMES));
        tokens.push(game.link, ...game.phones.map(({ identity }) => identity.pass.token));
      }
      // Its own players play on meanwhile, for as long as they have their seats.
      const { phone, name, input } = game.view && step % 3 === 0 ? game.next : {};
      await Promise.all([phone?.dispatch(name, input), fuzz.step()]);
    }
    expect(Object.keys(fuzz.accepted).length).toBeGreaterThan(15);

    await expectUndamaged(opened);
    await others.reconnect(await opened.listen());
    expect(others.view).toMatchObject({ position, sheet });
    while (others.view.stage === 'playing') await others.play();
    expect(others.view.result).not.toBeNull();
  },
);
