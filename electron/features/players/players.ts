import { EventEmitter } from 'node:events';
import type { Person, SeatChoice } from '../../api/schemas.ts';
import {
  labelsAmong,
  nameKey,
  requireDifferent,
  tidyName,
  type NameOf,
  type PlayerId,
  type PlayerName,
} from '../../core/game/players.ts';
import type { Seat } from '../../core/game/setup.ts';
import type { PlayerFinder } from '../../core/tournament/identify.ts';
import type { StoredPlayer } from '../../database/queries.ts';
import type { Storage } from '../../database/storage.ts';

/** Every player's name, held in memory so that a view can look one up. */
export class Players extends EventEmitter<{ change: [] }> implements PlayerFinder {
  readonly #storage: Storage;
  #stored = new Map<PlayerId, StoredPlayer>();
  /** A new player is stored with their first game, which may be on its way to the disk or never begin. */
  readonly #unstored = new Map<PlayerId, StoredPlayer>();
  #byName: Map<string, StoredPlayer[]> | null = null;
  #lastId = 0;

  constructor(storage: Storage) {
    super();
    this.#storage = storage;
  }

  async load(): Promise<void> {
    const stored = await this.#storage.writer.allPlayers();
    for (const { id } of stored) {
      this.#unstored.delete(id);
      this.#lastId = Math.max(this.#lastId, id);
    }
    this.#stored = new Map(stored.sort((a, b) => a.id - b.id).map((one) => [one.id, one]));
    this.#byName = null;
  }

  /** After a rename, a merge or a deletion. */
  async announceChange(): Promise<void> {
    await this.load();
    this.emit('change');
    this.#storage.emit('records');
  }

  /** Who this id stands for today. Undefined if they have been deleted, or are not known. */
  find(id: PlayerId): PlayerName | undefined {
    const player = this.#current(id);
    return player && player.kind !== 'deleted' ? { id: player.id, name: player.name } : undefined;
  }

  /** Each under the id that was given, with today's name. */
  withNames(ids: readonly PlayerId[]): PlayerName[] {
    return ids.map((id) => ({ id, name: this.#current(id)?.name ?? 'Unknown player' }));
  }

  /** Names that tell these players apart. Anyone else goes by their plain name. */
  labels(ids: readonly PlayerId[]): NameOf {
    const among = new Map(ids.flatMap((id) => this.#current(id) ?? []).map((one) => [one.id, one]));
    const labelOf = labelsAmong([...among.values()]);
    return (id) => {
      const player = this.#current(id);
      return !player || among.has(player.id) ? labelOf(player?.id ?? id) : player.name;
    };
  }

  /** The earliest first, and anyone who is stored before anyone who is not. */
  named(name: string): PlayerName[] {
    this.#byName ??= Map.groupBy(
      new Map([...this.#stored, ...this.#unstored]).values().filter(isPresent),
      (player) => nameKey(player.name),
    );
    return (this.#byName.get(nameKey(name)) ?? []).map((one) => ({ id: one.id, name: one.name }));
  }

  /** The id is the time, so no backup that is restored later has given it to someone else. */
  create(name: string): PlayerName {
    this.#lastId = Math.max(Date.now(), this.#lastId + 1);
    return { id: this.#lastId, name };
  }

  /** The player who was picked, or else the known player of that name, or else a new one. */
  identify({ id, name: typed }: Person): PlayerName {
    const name = tidyName(typed);
    return (
      (id === undefined ? undefined : this.find(id)) ?? this.named(name)[0] ?? this.create(name)
    );
  }

  /** As `identify`, and refuses to seat anyone twice. Call `add` when the game begins. */
  identifySeats(choices: readonly SeatChoice[]): (Seat & PlayerName)[] {
    const seats = choices.map((choice) => ({
      ...this.identify(choice),
      ...(choice.computer && { computer: choice.computer }),
    }));
    const keys = seats.map(({ id, name }) => (this.#row(id) ? id : nameKey(name)));
    requireDifferent(
      keys,
      choices.map(({ name }) => tidyName(name)),
      (name) => this.named(name).length > 1,
    );
    return seats;
  }

  /** Makes them known, and keeps them so until the database has them. */
  add(players: readonly PlayerName[]): void {
    for (const { id, name } of players) {
      if (this.#row(id)) continue;
      this.#unstored.set(id, { id, name, kind: 'person', mergedInto: null });
      this.#byName = null;
    }
  }

  /**
   * Remembers the players of the games in play, since a restored or empty database may not have them.
   * Saving a game adds its ordinary players again. The rows that are returned must be stored as well:
   * a deleted player's, a merged player's, and that of the player they were merged into.
   */
  carryOver(ids: readonly PlayerId[]): StoredPlayer[] {
    return ids.flatMap((id) => {
      const [row, current] = [this.#row(id), this.#current(id)];
      if (!row || !current) return [];
      this.#unstored.set(current.id, current).set(id, row);
      return isPresent(row) ? [] : [current, row];
    });
  }

  /** For when the data has been replaced. */
  forgetUnstored(): void {
    this.#unstored.clear();
  }

  /** Those who are still there, under today's ids and names, and nobody twice. */
  stillThere<Entry extends { readonly id: PlayerId }>(
    entries: readonly Entry[],
  ): (Entry & PlayerName)[] {
    const found = entries.flatMap((entry) => {
      const player = this.find(entry.id);
      return player ? { ...entry, ...player } : [];
    });
    return found.filter(({ id }, index) => found.findIndex((other) => other.id === id) === index);
  }

  #current(id: PlayerId): StoredPlayer | undefined {
    const player = this.#row(id);
    return player?.mergedInto ? this.#row(player.mergedInto) : player;
  }

  #row(id: PlayerId): StoredPlayer | undefined {
    return this.#stored.get(id) ?? this.#unstored.get(id);
  }
}

function isPresent({ kind }: StoredPlayer): boolean {
  return kind === 'person' || kind === 'computer';
}

export function seatsOf(players: readonly Seat[]): Seat[] {
  return players.map(({ id, computer }) => (computer ? { id, computer } : { id }));
}
