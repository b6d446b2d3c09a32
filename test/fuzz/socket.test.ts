import { expect, test } from 'vitest';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { resultOf } from '../../electron/core/game/result.ts';
import { PRESET_NAMES, STANDARD } from '../../electron/core/game/rules.ts';
import { replay } from '../../electron/core/game/timeline.ts';
import { expectSound } from '../database/soundness.ts';
import { FOUR, LEAGUE, openTournaments } from '../features/tournaments/open-tournaments.ts';
import { walkingUp } from '../features/walk-up/walking-up.ts';
import { TestApp } from '../support/open-app.ts';
import { SocketGame } from '../support/socket-games.ts';
import { LENGTH, pick, SEED } from './mutate.ts';
import { SocketFuzz } from './socket-fuzz.ts';

const STEPS = 800 * LENGTH;
const timeout = 60_000 * LENGTH;

async function expectUndamaged(opened) {
  expect(await opened.app.tables.flush()).toBeNull();
  await opened.open();
  const { reader, writer } = opened.app.storage;
  const { games } = await reader.history({ limit: 100 });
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

test('in the app, neither can the phones of a tournament and a game', { timeout }, async () => {
  const { app: opened, call, view, organiser, draw, joinOnPhone } = await openTournaments();
  await organiser.create(LEAGUE, FOUR, 2);
  await organiser.ask('phones.open');
  await organiser.ask('phones.allowSignUp', { allowed: true });
  await organiser.act({ type: 'start' });
  await call('invitation.open', { rules: STANDARD });
  const entrants = await Promise.all(FOUR.map(() => joinOnPhone()));

  /** Another guest, and each entrant at their table with their own name, where that can be had. */
  async function regroup() {
    const { token, codes } = view(`phones:${organiser.id}`);
    const { link } = view('hosting:home');
    await (
      await opened.phone(link)
    ).dispatch('invitation.join', { name: `Guest ${tokens.length}` });
    await opened.dispatch('invitation.startAtHome', { box: { kind: 'simulated' } });
    for (const [index, phone] of entrants.entries()) {
      await phone.client.dispatch('entrant.pick', { entrant: index + 1, follows: false });
      for (const code of Object.values(codes)) {
        if ((await phone.heard()).own.scoring?.step === 'scan') await phone.scan(code);
      }
    }
    const seats = opened.app.passes.list({ subject: view('hosting:home').id, role: 'guest' });
    tokens.push(
      token,
      link,
      ...Object.values(codes),
      ...[...seats.slice(0, 2), ...entrants].map((one) => one.token),
    );
  }

  const tokens = [];
  const closed = ['hosting:home', `desk:${organiser.id}`, `phones:${organiser.id}`];
  const fuzz = new SocketFuzz(opened, seededRandom(SEED), tokens, [opened.dataDir], closed);
  for (let step = 0; step < STEPS; step++) {
    if (step % 100 === 0) await regroup();
    await fuzz.step();
  }
  expect(Object.keys(fuzz.accepted)).toEqual(
    expect.arrayContaining(['invitation.takeSeatBack', 'entrant.score']),
  );

  const { standings } = draw();
  await expectUndamaged(opened);
  await organiser.ask('tournament.open');
  expect(draw().standings).toEqual(standings);
});

test('nor can those in the walk-up queue', { timeout }, async () => {
  const { shutbox: opened, night, soon, turns, box } = await walkingUp();
  await soon(() => night().link).toBeTruthy();
  const tokens = [];
  const fuzz = new SocketFuzz(
    opened,
    seededRandom(SEED),
    tokens,
    [opened.dataDir, box.path],
    ['walk-up-box'],
  );
  for (let step = 0; step < STEPS / 2; step++) {
    if (step % 50 === 0) tokens.push(night().link);
    if (step % 50 === 0) turns(43);
    await fuzz.step();
  }
  expect(Object.keys(fuzz.accepted)).toEqual(expect.arrayContaining(['queue.enter', 'queue.me']));
  await expectUndamaged(opened);
});
