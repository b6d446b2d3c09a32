import { RULE_KEYS, type Rules } from '../core/game/rules.ts';
import type { Connection } from './connection.ts';
import type { GameHeader, RuleGroup } from './queries.ts';
import { ALL_TIME } from './tallies.ts';

/** The same rules always give the same text. */
export function rulesText(rules: Rules): string {
  return JSON.stringify(rules, RULE_KEYS);
}

export function parseRules(text: string): Rules {
  return JSON.parse(text) as Rules;
}

/** The group that the game belongs in, which is added if it is new. */
export function groupFor(db: Connection, { setup, source, practice }: GameHeader): number {
  const real = source !== 'simulated' && !practice && !setup.seats.some((seat) => seat.computer);
  const group = { rules: rulesText(setup.rules), real: Number(real) };
  const id = db.value('SELECT id FROM rule_groups WHERE rules = :rules AND is_real = :real', group);
  if (typeof id === 'number') return id;
  return db.insert('INSERT INTO rule_groups (rules, is_real) VALUES (:rules, :real)', group);
}

export function rulesOfGroup(db: Connection, group: number): Rules | null {
  const text = db.value('SELECT rules FROM rule_groups WHERE id = :group', { group });
  return typeof text === 'string' ? parseRules(text) : null;
}

export function ruleGroups(db: Connection, player?: number): RuleGroup[] {
  const groups =
    player === undefined
      ? 'rule_groups'
      : `(SELECT id, rules, is_real, tallies.games FROM tallies JOIN rule_groups ON id = rule_group
          WHERE player = :player AND month = ${ALL_TIME})`;
  const rows = db.rows(
    `SELECT * FROM ${groups} WHERE games > 0 ORDER BY is_real DESC, games DESC, id`,
    { player: player ?? null },
  ) as { id: number; rules: string; is_real: number; games: number }[];
  return rows.map(({ id, rules, is_real, games }) => ({
    id,
    rules: parseRules(rules),
    real: is_real === 1,
    games,
  }));
}
