// What a set of rules is called in the records.
import type { NamedGroup, RuleSet } from '../../api/records-view.ts';
import { ONE_DIE_WHEN, rulesTitle } from '../../core/game/how-to-play.ts';
import { RULE_KEYS, sameRules, STANDARD, type Rules } from '../../core/game/rules.ts';
import { plural } from '../../core/game/words.ts';
import type { Store } from '../../database/store.ts';
import { listRules } from '../rules/saved-rules.ts';

export type TitleOf = (rules: Rules) => string;

/** A preset's title or a saved name. Rules with neither are told by how they differ from Standard. */
export async function ruleTitles(store: Store): Promise<TitleOf> {
  const named = await listRules(store);
  return (rules) =>
    named.findLast((other) => sameRules(other.rules, rules))?.title ??
    `${rulesTitle(rules)}: ${differences(rules).join('; ')}`;
}

export async function namedGroups(store: Store, player?: number): Promise<NamedGroup[]> {
  const [groups, titleOf] = await Promise.all([store.ruleGroups(player), ruleTitles(store)]);
  return groups.map((group) => ({ ...group, title: titleOf(group.rules) }));
}

/** Every set of rules under which a game was finished, real or not. */
export async function ruleSets(store: Store): Promise<RuleSet[]> {
  const groups = await namedGroups(store);
  return [...new Map(groups.map(({ title, rules }) => [title, { title, rules }])).values()];
}

function differences(rules: Rules): string[] {
  const { oneDie, rounds } = rules;
  const words: Record<keyof Rules, string> = {
    tiles: `${rules.tiles} tiles`,
    oneDie:
      oneDie === 'never' ? 'always two dice' : `one die ${ONE_DIE_WHEN[oneDie].toLowerCase()}`,
    oneDieForced: 'one die forced',
    move: rules.move === 'jackpot' ? 'one tile a roll' : 'at most two tiles a roll',
    scoring: rules.scoring === 'digits' ? 'scored as digits' : 'a point a tile',
    winner: 'highest wins',
    shut: 'a shut scores 0',
    misflip: 'touch-move',
    rounds:
      rounds === null ? 'last one in' : plural(rounds, rules.stake === null ? 'round' : 'pot'),
    eliminateAbove: `out above ${String(rules.eliminateAbove)}`,
    teams: 'teams',
    stake: `a stake of ${String(rules.stake)}`,
    ties: 'ties shared',
    firstPlayer: 'roll to start',
  };
  return RULE_KEYS.filter((key) => rules[key] !== STANDARD[key]).map((key) => words[key]);
}
