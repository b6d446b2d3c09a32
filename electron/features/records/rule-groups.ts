// What each set of rules is called in the records.
import type { NamedGroup, RuleSet } from '../../api/records-view.ts';
import type { PlayerId } from '../../core/game/players.ts';
import { differences, rulesTitle } from '../../core/game/rules-title.ts';
import { sameRules } from '../../core/game/rules.ts';
import type { Storage } from '../../database/storage.ts';

export async function namedGroups({ reader }: Storage, player?: PlayerId): Promise<NamedGroup[]> {
  const all = await reader.ruleGroups();
  const groups = player === undefined ? all : await reader.ruleGroups(player);
  return groups.map(({ chosenRules, ...group }) => {
    // Saved rules that were changed keep their name, but their scores cannot be compared.
    const hasNamesake = all.some(
      ({ chosenRules: other }) =>
        other.name === chosenRules.name && !sameRules(other.rules, chosenRules.rules),
    );
    const title = rulesTitle(chosenRules);
    const { name, rules } = chosenRules;
    return {
      ...group,
      rules,
      title: name && hasNamesake ? `${title} (${differences(rules)})` : title,
    };
  });
}

/** Every set of rules under which a game was finished, real or not. */
export async function ruleSets(storage: Storage): Promise<RuleSet[]> {
  const byTitle = Map.groupBy(await namedGroups(storage), ({ title }) => title);
  return [...byTitle].map(([title, groups]) => ({ title, groups: groups.map(({ id }) => id) }));
}
