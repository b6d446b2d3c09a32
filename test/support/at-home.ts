// Short ways to play at the home table, and to read the records, through a window's requests.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { STANDARD } from '../../electron/core/game/rules.ts';
import { openApp } from './open-app.ts';
import { PtyBox } from './pty-box.ts';

export const HOME = { table: 'home' };

/** Ann and Bob pay into the pot, Cy shuts the box and takes it, and Dee never plays. */
export const CY_TAKES_THE_POT = [
  { type: 'forfeit' },
  '1+1 2',
  '1+1',
  '6+6 9 3',
  '6+6 8 4',
  '6+6 7 5',
  '3+4 6 1',
];

/** `app`, `database` and `table` are those of the first start. The rest outlast a restart. */
export async function atHome() {
  const shutbox = await openApp();
  const { app, call, view, faults, scratch } = shutbox;
  const saved = () => shutbox.app.tables.flush();
  const shown = () => shutbox.home;
  const roll = (...dice) => command({ type: 'typed-roll', dice });

  /** A player is a name or a seat. Resolves to the game's id. */
  async function start(players, game = {}) {
    const seats = players.map((seat) => (typeof seat === 'string' ? { name: seat } : seat));
    const usual = { box: { kind: 'plain' }, rules: STANDARD, setAside: true };
    await call('table.start', { ...HOME, ...usual, seats, ...game });
    return shown().game.id;
  }

  async function command(command) {
    await call('table.command', { ...HOME, command });
    await saved();
  }

  /** A number is a turn with that score. "3+4 6 1" is a roll, and the tiles that are shut for it. */
  async function play(...plays) {
    for (const one of plays) {
      if (typeof one === 'string') {
        const [dice, ...tiles] = one.split(' ');
        await roll(...dice.split('+').map(Number));
        await tap(...tiles.map(Number));
      } else {
        await command({ type: 'play', play: one.type ? one : { type: 'score', score: one } });
      }
    }
  }

  async function tap(...tiles) {
    for (const tile of tiles) await call('table.flip', { ...HOME, tile });
    await saved();
  }

  async function plugIn(identity = {}) {
    const box = await new PtyBox(scratch.file('tty'), identity).plug();
    onTestFinished(() => box.stop());
    return box;
  }

  async function saveAs(format) {
    shutbox.chosenFile = scratch.file(`saved.${format}`);
    return call('records.save', { format });
  }

  const players = async () => (await call('records.players', { search: '', page: 0 })).players;

  return {
    ...{ shutbox, app, database: app.storage.database, table: app.tables.home },
    ...{ call, view, faults, scratch, saved, shown, start, command, play, tap, plugIn, saveAs },
    restart: () => shutbox.open(),
    roll,
    undo: () => command({ type: 'undo' }),
    says: (text) => expect.poll(() => shown().board?.prompt.text).toBe(text),
    seated: () => shown().game.sheet.rows.map(({ name }) => name),
    remembered: () => view('settings').players.map(({ name }) => name),
    everybody: async () => (await players()).map(({ name }) => name),
    idOf: async (name) => (await players()).find((player) => player.name === name).id,
    exported: async (format) => readFileSync(await saveAs(format), 'utf8'),

    /** "Ann 2/3" has won two games of three. */
    async leaders(choice = {}) {
      const { rows } = await call('records.leaderboard', choice);
      return rows.map(({ player, wins, games }) => `${player.name} ${wins}/${games}`);
    },
  };
}
