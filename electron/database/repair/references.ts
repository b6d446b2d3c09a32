// The players and the rules that games refer to. Losing one must not cost their games.
import { UNKNOWN_PLAYER } from '../../core/game/players.ts';
import { rulesKey, STANDARD } from '../../core/game/rules.ts';
import { addPlayers } from '../players.ts';
import type { StoredPlayer } from '../queries.ts';
import { copyFromBackup, hasLosses, listOf, type Mending } from './mending.ts';

const MISSING_PLAYERS = `
  SELECT player FROM main.seats UNION SELECT player FROM main.entrants
  UNION SELECT merged_into FROM main.players WHERE merged_into IS NOT NULL
  EXCEPT SELECT id FROM main.players`;
const UNKNOWN_RULES = 'Unknown rules';

export function mendPlayers(mending: Mending): void {
  const { db, note, fromBackup } = mending;
  const missing = listOf<number>(db, MISSING_PLAYERS);
  // A log or a drill can be all that refers to a player. One whom nothing refers to is never listed.
  const wanted = hasLosses(mending, 'players') ? 'true' : `id IN (${missing.join()})`;
  for (const { id, name } of copyFromBackup(db, 'players', wanted) as StoredPlayer[]) {
    if (missing.includes(id)) note(`The player ${name} ${fromBackup}.`);
  }
  const unknown = listOf<number>(db, MISSING_PLAYERS).map((id) => ({ id, name: UNKNOWN_PLAYER }));
  if (unknown.length === 0) return;
  addPlayers(db, unknown);
  const lost =
    unknown.length === 1 ? 'A player’s name is' : `The names of ${unknown.length} players are`;
  note(`${lost} lost. Their games are under “${UNKNOWN_PLAYER}”, whom you can rename.`);
}

export function mendRules({ db, note }: Mending): void {
  const missing = 'SELECT rule_group FROM games EXCEPT SELECT id FROM rule_groups';
  for (const id of listOf<number>(db, missing)) {
    // A group's rules never change, so the backup's are right.
    const ofSameGame = `old.id IN (SELECT theirs.rule_group
      FROM main.games AS ours JOIN backup.games AS theirs USING (uuid) WHERE ours.rule_group = :id)`;
    if (copyFromBackup(db, 'rule_groups', ofSameGame, { id }, { id: ':id' }).length > 0) continue;

    db.run(
      `INSERT INTO rule_groups (id, rules_id, name, rules, is_real)
       SELECT :id, 'unknown-' || hex(randomblob(8)), :name, :rules, min(source != 'simulated' AND NOT practice)
       FROM games WHERE rule_group = :id`,
      { id, name: UNKNOWN_RULES, rules: rulesKey(STANDARD) },
    );
    db.run('UPDATE games SET rules_name = :name WHERE rule_group = :id', {
      id,
      name: UNKNOWN_RULES,
    });
    note(
      `A set of rules is lost. Its games keep their results under “${UNKNOWN_RULES}”, but may not replay or resume.`,
    );
  }
}
