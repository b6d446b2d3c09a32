import { nameKey, type PlayerId } from '../../core/game/players.ts';
import type { Connection } from '../connection.ts';
import { addPlayers, allPlayers, setName } from '../players.ts';

/** Finds the players that format 1 knew only by name. No two had the same one. */
export class OldPlayers {
  readonly #db: Connection;
  readonly #byName: Map<string, PlayerId>;
  /** Those who were stored as "Eve (2)", with the name that was entered for them. */
  readonly #numbered = new Map<PlayerId, string>();
  #lastId: number;

  constructor(db: Connection) {
    const players = allPlayers(db);
    this.#db = db;
    this.#byName = new Map(players.map(({ id, name }) => [nameKey(name), id]));
    // Past any id that was merged away, since a page of drills may still bear it.
    this.#lastId = Date.now();
  }

  find(name: string): PlayerId | undefined {
    return this.#byName.get(nameKey(name));
  }

  /** The player with this name, who is added if there is none. */
  idFor(name: string): PlayerId {
    return this.find(name) ?? this.add(name);
  }

  add(name: string): PlayerId {
    const id = ++this.#lastId;
    addPlayers(this.#db, [{ id, name }]);
    if (this.find(name) === undefined) this.link(name, id);
    return id;
  }

  link(name: string, id: PlayerId): void {
    this.#byName.set(nameKey(name), id);
  }

  noteLabel(id: PlayerId, label: string, name: string): void {
    const stored = this.#db.value('SELECT name FROM players WHERE id = :id', { id });
    if (label !== name && stored === label) this.#numbered.set(id, name);
  }

  dropNumbers(): void {
    for (const [id, name] of this.#numbered) setName(this.#db, id, name);
  }
}
