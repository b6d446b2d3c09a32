// Numbers namesakes as players are read, and lets a search find them by their numbers.
import { labelsAmong, withLabel, type NameOf, type PlayerName } from '../core/game/players.ts';
import { searchKey } from '../core/game/search-key.ts';
import type { Connection } from './connection.ts';

/** A long name is cut to make room for its number, but never to less than this. */
const STEM = /^.{1,20}/u;

export const IS_PRESENT = "kind IN ('person', 'computer')";

/** True of the players with a word that starts with the search. It takes `searchValues`. */
export const NAME_MATCHES = `(instr(' ' || search_key, ' ' || :search) > 0
  OR id IN (SELECT value FROM json_each(:numbered)))`;

const MAY_BE_NUMBERED = `${IS_PRESENT} AND EXISTS (
  SELECT 1 FROM players AS earlier
  WHERE earlier.search_key = players.search_key AND earlier.id < players.id)`;

/** Returns a function that gives a stored player their label. It is good until the next write. */
export function labeller(db: Connection): <Player extends PlayerName>(player: Player) => Player {
  const byStem = new Map<string, NameOf>();
  return (player) => {
    const { id, name } = player;
    if (!db.value(`SELECT 1 FROM players WHERE id = :id AND ${MAY_BE_NUMBERED}`, { id }))
      return player;
    const stem = searchKey(STEM.exec(name)?.[0] ?? '');
    const labelOf = byStem.get(stem) ?? labelsAmong(playersStartingWith(db, stem));
    byStem.set(stem, labelOf);
    return withLabel(player, labelOf(id));
  };
}

export function searchValues(db: Connection, typed = ''): { search: string; numbered: string } {
  const search = searchKey(typed);
  const candidates = search.includes('(')
    ? (db.rows(`SELECT id, name FROM players WHERE ${MAY_BE_NUMBERED}`) as PlayerName[])
    : [];
  const found = candidates
    .map(labeller(db))
    .filter(({ name }) => ` ${searchKey(name)}`.includes(` ${search}`));
  return { search, numbered: JSON.stringify(found.map(({ id }) => id)) };
}

/** Only those whose names start alike can affect each other's numbers. */
function playersStartingWith(db: Connection, stem: string): PlayerName[] {
  return db.rows(
    `SELECT id, name FROM players
     WHERE search_key BETWEEN :stem AND :stem || char(0x10ffff) AND ${IS_PRESENT}`,
    { stem },
  ) as PlayerName[];
}
