// Everything that guests, the host and the scorer can do, in any order and several at once.
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { resultOf } from '../../../electron/core/game/result.ts';
import { PRESETS, STANDARD } from '../../../electron/core/game/rules.ts';
import { replay } from '../../../electron/core/game/timeline.ts';
import { LENGTH, pick, SEED } from '../../fuzz/mutate.ts';
import { HOME, Party } from './party.ts';

test(
  'no order of requests causes a fault, or leaves a turn with nobody to play it',
  { timeout: 60_000 * LENGTH },
  async () => {
    const random = seededRandom(SEED);
    const party = await Party.atHome();
    const { shutbox } = party;
    let watcher = await party.phone(party.link);
    const any = (list) => pick(random, list);
    const host = (name, input?) => shutbox.dispatch(`invitation.${name}`, input);
    const here = () => ({ position: watcher.view.position });
    const someone = () => ({ member: any([...watcher.view.members, { id: '0' }]).id });
    const scorer = (command) => shutbox.dispatch('table.command', { ...HOME, command });
    const name = () => any(['Ann', 'Bob', 'Cy', 'Dee', 'Eve']);
    const guest = (request, input?) => any(party.guests)?.dispatch(`invitation.${request}`, input);

    function play() {
      const up = party.guests.find((one) => one.pass && one.view && one.isUp);
      const { diceDue, moves } = watcher.view.turn ?? {};
      if (!up) return scorer({ type: 'play', play: { type: 'forfeit' } });
      if (moves.length > 0) return up.dispatch('invitation.move', { ...here(), tiles: any(moves) });
      return up.dispatch('invitation.roll', { ...here(), count: any(diceDue) });
    }
    const acts = [
      ...Array(10).fill(play),
      ...Array(2).fill(() => party.join(name()).catch(() => {})),
      ...Array(2).fill(() =>
        host('startAtHome', { box: { kind: any(['phones', 'plain']) }, setAside: true }),
      ),
      () => host('addPerson', { name: name() }),
      () => host('remove', someone()),
      () => host('moveUp', someone()),
      () => host('standIn', { ...someone(), computer: random(3) === 0 }),
      () => host('skip', here()),
      () => host('setRules', { rules: any(Object.values(PRESETS)) }),
      () => host(any(['rematch', 'rematch', 'backToLobby']), here()),
      () => guest('rematch', here()),
      () => guest(any(['takeSeatBack', 'takeSeatBack', 'leave'])),
      () => scorer({ type: any(['undo', 'undo', 'redo']) }),
      () =>
        scorer({
          type: 'play',
          play: any([
            { type: 'join', name: name() },
            { type: 'leave', player: random(3) },
          ]),
        }),
      () => shutbox.dispatch(any(['table.clear', 'table.rematch']), HOME),
      () =>
        shutbox.dispatch('table.resume', {
          ...HOME,
          game: shutbox.view('hosting:home').game ?? 'none',
          setAside: true,
        }),
      () =>
        random(3) ||
        shutbox.dispatch('table.start', {
          ...HOME,
          box: { kind: 'plain' },
          rules: STANDARD,
          seats: [{ name: 'Zed' }],
          setAside: true,
        }),
    ];

    let phoneTurns = 0;
    for (let step = 1; step <= 300 * LENGTH; step++) {
      await Promise.all(Array.from({ length: 1 + random(2) }, () => any(acts)()));
      if (step % 150 === 0) {
        party.guests = party.guests.filter(({ why }) => !why);
        await party.restart();
        watcher = await party.phone(party.link);
      }
      await (await (await shutbox.app.invitations.open()).get()).settled();
      await shutbox.app.tables.flush();
      await setImmediate();

      expect(shutbox.faults, `step ${step}`).toEqual([]);
      const { stage, turn, members, sheet } = watcher.view;
      const { game, board } = shutbox.home;
      const isOurs = game?.id === shutbox.view('hosting:home').game;
      expect([['playing', 'over'].includes(stage), sheet], `step ${step}`).toEqual([
        isOurs,
        isOurs ? game.sheet : null,
      ]);
      const up = members.find(({ id }) => id === turn?.member);
      const onPhone = up?.kind === 'phone' && !up.standIn;
      expect([turn?.onPhone ?? false, board?.prompt.kind === 'phone'], `step ${step}`).toEqual([
        onPhone,
        onPhone,
      ]);
      phoneTurns += Number(onPhone);
    }
    expect(phoneTurns).toBeGreaterThan(20);

    const { reader, writer } = shutbox.app.storage;
    for (const { id, result } of (await reader.history({ limit: 100 })).games) {
      const { game, events } = await writer.loadGame(id);
      expect(resultOf(replay(game.setup, events).game)).toEqual(result);
    }
  },
);
