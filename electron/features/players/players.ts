import { EventEmitter } from 'node:events';
import type { SeatChoice } from '../../api/schemas.ts';
import {
  labelsAmong,
  nameKey,
  plainNameOf,
  requireDifferent,
  tidyName,
  UNKNOWN_PLAYER,
  withLabel,
  type NameOf,
  type PlayerId,
  type PlayerName,
} from '../../core/game/players.ts';
import type { Seat } from '../../core/game/setup.ts';
import type { PlayerFinder } from '../../core/tournament/identify.ts';
import type { StoredPlayer } from '../../database/queries.ts';
import type { Storage } from '../../database/storage.ts';

interface Labelled {
  readonly byId: ReadonlyMap<PlayerId, PlayerName>;
  /** Under the key of their plain name, and of their label. */
  readonly byName: ReadonlyMap<string, PlayerName[]>;
}

/** Every player's label, held in memory so that a view can look one up. */
export class Players extends EventEmitter<{ change: [] }> implements PlayerFinder {
  readonly #storage: Storage;
  #stored = new Map<PlayerId, StoredPlayer>();
  /** A new player is stored with their first game, which may be on its way to the disk or never begin. */
  readonly #unstored = new Map<PlayerId, StoredPlayer>();
  #labelled: Labelled | null = null;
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
    this.#stored = new Map(stored.map((one) => [one.id, one]));
    this.#labelled = null;
  }

  /** After entries have changed. A player who is dropped leaves their number to a later namesake. */
  async reload(): Promise<void> {
    const numbered = [...this.#present.byId.values()].filter(({ plainName }) => plainName);
    await this.load();
    if (numbered.some(({ id, name }) => this.nameOf(id) !== name)) this.#announce();
  }

  /** After a rename, a merge or a deletion. */
  async announceChange(): Promise<void> {
    await this.load();
    this.#announce();
  }

  /** Who this id stands for today. Undefined if they have been deleted, or are not known. */
  find(id: PlayerId): PlayerName | undefined {
    const player = this.#current(id);
    return player && this.#present.byId.get(player.id);
  }

  readonly nameOf: NameOf = (id) => (this.find(id) ?? this.#current(id))?.name ?? UNKNOWN_PLAYER;

  /** Each under the id that was given, with today's name. */
  withNames(ids: readonly PlayerId[]): PlayerName[] {
    return ids.map((id) => ({ name: this.nameOf(id), ...this.find(id), id }));
  }

  all(): PlayerName[] {
    return [...this.#present.byId.values()];
  }

  named(name: string): readonly PlayerName[] {
    return this.#present.byName.get(nameKey(name)) ?? [];
  }

  /** The id is the time, so no backup that is restored later has given it to someone else. */
  create(name: string): PlayerName {
    this.#lastId = Math.max(Date.now(), this.#lastId + 1);
    return { id: this.#lastId, name };
  }

  /** The player who was picked, or else the one with that label, or else a new one. */
  identify({ id, name: typed, isNew }: SeatChoice): PlayerName {
    const name = tidyName(typed);
    const [known] = this.named(name);
    if (isNew) return this.create(known?.plainName ?? name);
    return (id === undefined ? undefined : this.find(id)) ?? known ?? this.create(name);
  }

  /** As `identify`, and refuses to seat anyone twice. Call `add` when the game begins. */
  identifySeats(choices: readonly SeatChoice[]): (Seat & PlayerName)[] {
    const seats = choices.map((choice) => ({
      ...this.identify(choice),
      ...(choice.computer && { computer: choice.computer }),
    }));
    const keys = seats.map(({ id, name }, seat) =>
      this.#row(id) || choices[seat]?.isNew ? id : nameKey(name),
    );
    requireDifferent(
      keys,
      choices.map(({ name }) => tidyName(name)),
      (name) => this.named(name).length > 1,
    );
    return seats;
  }

  /** Makes them known, and keeps them so until the database has them. */
  add(players: readonly PlayerName[]): void {
    for (const player of players) {
      const { id } = player;
      if (this.#row(id)) continue;
      this.#unstored.set(id, { id, name: plainNameOf(player), kind: 'person', mergedInto: null });
      this.#labelled = null;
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
      this.#labelled = null;
      return isPresent(row) ? [] : [current, row];
    });
  }

  /** Without `ids`, for when the data has been replaced. */
  forgetUnstored(ids = [...this.#unstored.keys()]): void {
    for (const id of ids) this.#unstored.delete(id);
    this.#labelled = null;
  }

  /** Those who are still there, under today's ids and names, and nobody twice. */
  stillThere<Entry extends { readonly id: PlayerId }>(
    entries: readonly Entry[],
  ): (Entry & PlayerName)[] {
    const found = entries.flatMap((entry) => {
      const player = this.find(entry.id);
      return player ? { ...entry, id: player.id, name: player.name } : [];
    });
    return found.filter(({ id }, index) => found.findIndex((other) => other.id === id) === index);
  }

  get #present(): Labelled {
    return (this.#labelled ??= labelAll(
      [...new Map([...this.#unstored, ...this.#stored]).values()].filter(isPresent),
    ));
  }

  #announce(): void {
    this.emit('change');
    this.#storage.emit('records');
  }

  #current(id: PlayerId): StoredPlayer | undefined {
    const player = this.#row(id);
    return player?.mergedInto ? this.#row(player.mergedInto) : player;
  }

  #row(id: PlayerId): StoredPlayer | undefined {
    return this.#stored.get(id) ?? this.#unstored.get(id);
  }
}

function labelAll(stored: readonly PlayerName[]): Labelled {
  const labelOf = labelsAmong(stored);
  const players = stored
    .toSorted((a, b) => a.id - b.id)
    .map(({ id, name }) => withLabel<PlayerName>({ id, name }, labelOf(id)));
  const byName = Map.groupBy(players, (player) => nameKey(plainNameOf(player)));
  for (const player of players) if (player.plainName) byName.set(nameKey(player.name), [player]);
  return { byId: new Map(players.map((player) => [player.id, player])), byName };
}

function isPresent({ kind }: StoredPlayer): boolean {
  return kind === 'person' || kind === 'computer';
}

export function seatsOf(players: readonly Seat[]): Seat[] {
  return players.map(({ id, computer }) => (computer ? { id, computer } : { id }));
}
