import type { ClaimView } from '../../api/invitation-view.ts';
import type { PlayerName } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Storage } from '../../database/storage.ts';
import { regularsClaimed, settleClaim } from '../players/claims.ts';
import type { Players } from '../players/players.ts';
import type { HomeTable } from '../tables/home-table.ts';
import type { NewGame } from '../tables/new-game.ts';
import type { Table } from '../tables/table.ts';
import type { Member } from './record.ts';
import type { Taking, Venue } from './venue.ts';

export interface HomeVenueNeeds {
  readonly storage: Storage;
  readonly home: HomeTable;
  readonly players: Players;
}

/** The window's table, where guests may share a box with people who are in the records. */
export class HomeVenue implements Venue {
  readonly table: Table;
  readonly #storage: Storage;
  readonly #home: HomeTable;
  readonly #players: Players;

  constructor({ storage, home, players }: HomeVenueNeeds) {
    this.table = home.table;
    this.#storage = storage;
    this.#home = home;
    this.#players = players;
  }

  nameOf(member: Member): string {
    return this.#known(member)?.name ?? member.name;
  }

  identify(members: readonly Member[]): PlayerName[] {
    const found: PlayerName[] = [];
    for (const member of members) {
      const { kind, name } = member;
      const byName = kind === 'phone' ? undefined : this.#players.named(name)[0];
      const known = this.#known(member) ?? byName;
      // Two of them may have been merged since they joined.
      const isFree = known && !found.some(({ id }) => id === known.id);
      found.push(isFree ? known : settleClaim(this.#players, name, null));
    }
    return found;
  }

  claims(members: readonly Member[]): ClaimView[] {
    const seated = members.map((member) => this.#known(member)?.id);
    return members.flatMap(({ id, kind, name, player, isNew }) => {
      if (kind !== 'phone' || player !== undefined || isNew) return [];
      const regulars = regularsClaimed(this.#players, name).filter(
        (regular) => !seated.includes(regular.id),
      );
      return regulars.length > 0 ? { member: id, regulars } : [];
    });
  }

  makeReady({ box, setAside }: Taking): Promise<void> {
    return this.#home.makeReady(box, setAside);
  }

  start(game: NewGame, players: readonly PlayerName[]): void {
    this.#players.add(players);
    this.table.start(game);
  }

  async resume(game: string): Promise<boolean> {
    try {
      if (!this.table.live) await this.#home.resume(game);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Unless it has been deleted or given a result, it waits until its box or the table is free.
      return (await this.#storage.reader.gameSummary(game))?.result === null;
    }
  }

  retire(): Promise<void> {
    return Promise.resolve();
  }

  release(): Promise<void> {
    return Promise.resolve();
  }

  #known({ player }: Member): PlayerName | undefined {
    return player === undefined ? undefined : this.#players.find(player);
  }
}
