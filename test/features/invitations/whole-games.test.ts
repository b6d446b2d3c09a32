// Whole games of every preset against the pencil's, through double taps and restarts.
import { expect, test } from 'vitest';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { PRESET_NAMES, PRESETS } from '../../../electron/core/game/rules.ts';
import { pencilGame } from '../../support/pencil-game.ts';
import { HOME, Party } from './party.ts';

const SEED = Number(process.env.SEED ?? 1);
const NAMES = ['Ann', 'Bob', 'Cy', 'Dee'];

/** Each play is sent twice at once, and by somebody else as well. It must count once. */
async function onPhone(party, guest, name, input) {
  expect(guest.isUp).toBe(true);
  const request = [`invitation.${name}`, { position: guest.view.position, ...input }];
  const other = party.guests.find((one) => one !== guest);
  const outcomes = await Promise.all([other, guest, guest].map((one) => one.dispatch(...request)));
  expect(outcomes.map(({ ok }) => ok)).toEqual([false, true, false]);
}

/** `phones` has the guest of each name that has one. The rest play on an ordinary box. */
async function playOut(party, pencil, phones, restartAt = -1) {
  let plays = 0;
  async function step(player, dice, move = []) {
    if (plays++ === restartAt) await party.restart();
    const guest = phones[player];
    if (guest) {
      party.faces = [...dice];
      await onPhone(party, guest, 'roll', { count: dice.length });
      expect(party.view.dice.faces).toEqual(dice);
      if (move.length > 0) await onPhone(party, guest, 'move', { tiles: move });
    } else {
      await party.command({ type: 'typed-roll', dice });
      for (const tile of move) await party.shutbox.call('table.flip', { ...HOME, tile });
    }
  }
  const nameUp = () => party.view.sheet.rows.find(({ isUp }) => isUp).name;
  for (const die of pencil.rollOff) await step(nameUp(), [die]);
  for (const { player, start, steps } of pencil.turns) {
    expect([nameUp(), party.view.turn.open]).toEqual([player, start]);
    for (const { dice, move } of steps) await step(player, dice, move);
  }

  const { winners, totals } = pencil.result;
  for (const { view } of party.guests) expect(view).toEqual(party.view);
  expect(party.view.stage).toBe('over');
  expect(party.totals).toMatchObject(totals);
  const [{ players, result }] = (await party.shutbox.app.storage.reader.history({ limit: 1 }))
    .games;
  const names = players.map(({ name, plainName }) => plainName ?? name);
  expect(result.winners.map((winner) => names[winner])).toEqual(winners);
  for (const [name, total] of Object.entries(totals))
    expect(result.players[names.indexOf(name)].total).toBe(total);
  expect(party.shutbox.faults).toEqual([]);
}

test('four phones on a server play every preset to the pencil’s result', async () => {
  const random = seededRandom(SEED);
  const party = await Party.served();
  for (const [index, preset] of PRESET_NAMES.entries()) {
    await party.create(preset, 'Ann');
    await party.join(...NAMES.slice(1));
    await party.start();
    const phones = Object.fromEntries(NAMES.map((name, seat) => [name, party.guests[seat]]));
    const restartAt = index % 4 === 1 ? 1 + random(7) : -1;
    await playOut(party, pencilGame(PRESETS[preset], NAMES, random), phones, restartAt);
  }
});

test('two phones and two people at a box play every preset to the pencil’s result', async () => {
  const random = seededRandom(SEED + 1000);
  const party = await Party.atHome();
  await party.host('invitation.addPerson', { name: 'Ann' });
  const [Bob, Cy] = await party.join('Bob', 'Cy');
  await party.host('invitation.addPerson', { name: 'Dee' });
  for (const [index, preset] of PRESET_NAMES.entries()) {
    await party.host('invitation.setRules', { rules: PRESETS[preset] });
    await party.start({ kind: 'plain' });
    const restartAt = index % 4 === 3 ? 1 + random(7) : -1;
    await playOut(party, pencilGame(PRESETS[preset], NAMES, random), { Bob, Cy }, restartAt);
  }
});
