import { LIMITS } from '../../api/network-limits.ts';
import { rollDice, type Random } from '../../core/game/dice.ts';
import { UNKNOWN_PLAYER, type PlayerId, type PlayerName } from '../../core/game/players.ts';
import type { Storage } from '../../database/storage.ts';
import { ScreenBox } from '../../devices/by-hand/screen-box.ts';
import { fairRandom } from '../common/fair-random.ts';
import type { Shell } from '../common/shell.ts';
import type { Players } from '../players/players.ts';
import { Computers, type Counsellor } from '../practice/computers.ts';
import type { NewGame } from '../tables/new-game.ts';
import type { Table } from '../tables/table.ts';
import type { Tables } from '../tables/tables.ts';
import type { Member } from './record.ts';
import type { Venue } from './venue.ts';

export interface OwnVenueNeeds {
  readonly storage: Storage;
  readonly tables: Tables;
  readonly players: Players;
  readonly random: Random;
  readonly shell: Pick<Shell, 'logError'>;
}

/**
 * A table for one invitation, on `shutbox serve`. Strangers share that server, so everyone is a new
 * player, and is called what they typed however many others have that name.
 */
export class OwnVenue implements Venue {
  readonly table: Table;
  readonly #needs: OwnVenueNeeds;
  readonly #computers: Computers;
  readonly #names = new Map<PlayerId, string>();

  constructor(id: string, needs: OwnVenueNeeds, adviser: Counsellor) {
    this.#needs = needs;
    const nameOf = (player: PlayerId): string => this.#names.get(player) ?? UNKNOWN_PLAYER;
    const table = (this.table = needs.tables.addUnlisted({
      id,
      name: 'a table of phones',
      players: { nameOf, withNames: (ids) => ids.map((one) => ({ id: one, name: nameOf(one) })) },
    }));
    void table.connect(new ScreenBox({ keepsTime: false }));
    this.#computers = new Computers({
      table,
      adviser,
      whim: fairRandom,
      drawDice: (count) => rollDice(count, needs.random),
      onFailure: (error) => needs.shell.logError(error),
    });
    table.on('change', () => this.#computers.keepUp());
  }

  nameOf({ name }: Member): string {
    return name;
  }

  identify(members: readonly Member[]): PlayerName[] {
    const { players } = this.#needs;
    return members.map(({ kind, name, player }) => {
      if (player !== undefined) return { id: player, name };
      if (kind !== 'computer') return players.create(name);
      const computer = players.identify({ name });
      players.add([computer]);
      return { id: computer.id, name };
    });
  }

  claims(): [] {
    return [];
  }

  makeReady(): Promise<void> {
    return Promise.resolve();
  }

  start(game: NewGame, players: readonly PlayerName[]): void {
    this.#learnNames(players);
    this.table.start(game);
  }

  async resume(game: string): Promise<boolean> {
    const { storage, tables } = this.#needs;
    const stored = await storage.writer.loadUnlabelledGame(game);
    if (!stored || tables.withGame(game)) return false;
    this.#learnNames(stored.players);
    this.table.resume(stored);
    return true;
  }

  retire(game: string): Promise<void> {
    return this.#needs.storage.writer.retireServedGame(game, LIMITS.keptGames);
  }

  release(): Promise<void> {
    this.#computers.stop();
    return this.#needs.tables.remove(this.table);
  }

  #learnNames(players: readonly PlayerName[]): void {
    this.#names.clear();
    for (const player of players) this.#names.set(player.id, player.name);
  }
}
