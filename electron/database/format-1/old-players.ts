import type { PlayerId } from '../../core/game/players.ts';
import type { Connection } from '../connection.ts';
import { addPlayers, allPlayers, CURRENT_ID, setName } from '../players.ts';

/** True of the games that a tournament started, even one that has been deleted: their UUIDs are of version 8. */
export const FROM_TOURNAMENT = "substr(uuid, 15, 1) = '8'";

/** To format 1, Νίκος and ΝΙΚΟΣ were two names, and may have been two players. */
export function oldNameKey(name: string): string {
  return name.toLowerCase();
}

export function withoutNumber(label: string): string {
  return label.replace(/ \(\d+\)$/, '');
}

/** Finds the players that format 1 knew only by name. No two had the same one. */
export class OldPlayers {
  readonly #db: Connection;
  readonly #byName: Map<string, PlayerId>;
  /** A draw kept a player's old name after a rename, merge or deletion in the records. */
  readonly #byFormerName = new Map<string, PlayerId>();
  /** Under each entrant's label, such as "eve (2)", the name that was typed for them. */
  readonly #entered = new Map<string, string>();
  /** Above any id that format 1 gave out, including those that it merged away. */
  #lastId = Date.now();

  constructor(db: Connection) {
    const present = allPlayers(db).filter(({ kind }) => kind !== 'deleted');
    this.#db = db;
    this.#byName = new Map(present.map(({ id, name }) => [oldNameKey(name), id]));
  }

  find(name: string): PlayerId | undefined {
    return this.current(this.#byName.get(oldNameKey(name)));
  }

  findFormer(name: string): PlayerId | undefined {
    return this.current(this.#byFormerName.get(oldNameKey(name)));
  }

  /** The player with this name, who is added if there is none. */
  idFor(name: string): PlayerId {
    return this.find(name) ?? this.add(name);
  }

  /** The conversion itself merges players, and takes back those that a failed attempt added. */
  current(player: PlayerId | undefined): PlayerId | undefined {
    const id = this.#db.value(`SELECT ${CURRENT_ID}`, { player: player ?? null });
    return typeof id === 'number' ? id : undefined;
  }

  add(name: string): PlayerId {
    const id = ++this.#lastId;
    addPlayers(this.#db, [{ id, name }]);
    if (this.find(name) === undefined) this.#byName.set(oldNameKey(name), id);
    return id;
  }

  nameOf(id: PlayerId): string {
    return this.#db.value('SELECT name FROM players WHERE id = :id', { id }) as string;
  }

  /** `seatedAs` is the player whom the records have on that entrant's seats. */
  noteEntrant(label: string, name: string, seatedAs: PlayerId | undefined): void {
    this.#entered.set(oldNameKey(label), name);
    if (seatedAs !== undefined) this.#byFormerName.set(oldNameKey(label), seatedAs);
  }

  isEntered(id: PlayerId): boolean {
    return this.#entered.has(oldNameKey(this.nameOf(id)));
  }

  /** "Eve (2)" becomes a second Eve, unless somebody typed the number. */
  dropNumbers(): void {
    for (const { id, name } of allPlayers(this.#db)) {
      if (withoutNumber(name) === name) continue;
      const typed = this.#entered.get(oldNameKey(name));
      const playedInTournament = this.#db.value(
        `SELECT 1 FROM seats CROSS JOIN games ON id = game WHERE player = :id AND ${FROM_TOURNAMENT}`,
        { id },
      );
      if (typed ?? playedInTournament) setName(this.#db, id, typed ?? withoutNumber(name));
    }
  }
}
