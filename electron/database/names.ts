// The row of `players` that a name stands for, and how a search finds it.
import { searchKey } from '../core/game/search-key.ts';
import { MAX_NAME_LENGTH, nameKey, type Seat } from '../core/game/setup.ts';
import type { Connection } from './connection.ts';

/** True of the players with a word that starts with `:search`, which is a `searchKey`. */
export const NAME_MATCHES = "instr(' ' || search_key, ' ' || :search) > 0";

export function nameColumns(name: string): Record<'name' | 'nameKey' | 'searchKey', string> {
  return { name, nameKey: nameKey(name), searchKey: searchKey(name) };
}

export function findPlayer(db: Connection, name: string): number | undefined {
  const id = db.value('SELECT id FROM players WHERE name_key = :key', { key: nameKey(name) });
  return id as number | undefined;
}

/** The player in this seat, who is added if the name is new. */
export function playerFor(db: Connection, { name, computer }: Seat): number {
  const id = findPlayer(db, name);
  if (id === undefined) {
    return db.insert(
      `INSERT INTO players (name, name_key, search_key, kind)
       VALUES (:name, :nameKey, :searchKey, :kind)`,
      { ...nameColumns(name), kind: computer ? 'computer' : 'person' },
    );
  }
  if (!computer) {
    db.run("UPDATE players SET kind = 'person' WHERE id = :id AND kind = 'computer'", { id });
  }
  return id;
}

/** `stem` with the first number, from `first` on, that makes a name which nobody has. */
export function freeName(db: Connection, stem: string, first: number): string {
  for (let number = first; ; number++) {
    const ending = ` ${number}`;
    const name = stem.slice(0, MAX_NAME_LENGTH - ending.length).toWellFormed() + ending;
    if (findPlayer(db, name) === undefined) return name;
  }
}
