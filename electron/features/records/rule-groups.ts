// What each set of rules is called in the records.
import type { NamedGroup, RuleSet } from '../../api/records-view.ts';
import { labelsAmong, type PlayerId } from '../../core/game/players.ts';
import { differences, rulesTitle, type ChosenRules } from '../../core/game/rules-title.ts';
import { rulesKey, sameRules } from '../../core/game/rules.ts';
import type { RuleGroup } from '../../database/queries.ts';
import type { Storage } from '../../database/storage.ts';
import type { SavedRules } from '../rules/saved-rules.ts';

export interface GroupNeeds {
  readonly storage: Storage;
  readonly savedRules: SavedRules;
}

export async function namedGroups(needs: GroupNeeds, player?: PlayerId): Promise<NamedGroup[]> {
  const all = await groupsToday(needs);
  const titleOf = titlesAmong(all);
  const groups = player === undefined ? all : await groupsToday(needs, player);
  return groups.map(({ chosenRules, ...group }) => ({
    ...group,
    rules: chosenRules.rules,
    title: titleOf(chosenRules),
  }));
}

/** Every set of rules under which a game was finished, real or not. */
export async function ruleSets(needs: GroupNeeds): Promise<RuleSet[]> {
  const byTitle = Map.groupBy(await namedGroups(needs), ({ title }) => title);
  return [...byTitle].map(([title, groups]) => ({ title, groups: groups.map(({ id }) => id) }));
}

/** Under the names that their rules have today. Only deleted rules go by the stored name. */
async function groupsToday(
  { storage, savedRules }: GroupNeeds,
  player?: PlayerId,
): Promise<RuleGroup[]> {
  return (await storage.reader.ruleGroups(player)).map(({ chosenRules, ...group }) => ({
    ...group,
    chosenRules: {
      ...chosenRules,
      name: savedRules.find(chosenRules.id)?.title ?? chosenRules.name,
    },
  }));
}

/** Rules of one name are told apart by their options, or else by a number, oldest first. */
function titlesAmong(groups: readonly RuleGroup[]): (chosen: ChosenRules) => string {
  const oldestFirst = groups.toSorted((a, b) => a.id - b.id).map(({ chosenRules }) => chosenRules);
  const sets = new Map(oldestFirst.map((chosen) => [keyOf(chosen), chosen]));
  const keys = [...sets.keys()];
  const labelOf = labelsAmong(
    [...sets.values()].map((chosen, id, all) => {
      const { name, rules } = chosen;
      const changed = name && all.some((one) => one.name === name && !sameRules(one.rules, rules));
      return { id, name: changed ? `${name} (${differences(rules)})` : rulesTitle(chosen) };
    }),
  );
  return (chosen) => {
    const index = keys.indexOf(keyOf(chosen));
    return index === -1 ? rulesTitle(chosen) : labelOf(index);
  };
}

function keyOf({ id, name, rules }: ChosenRules): string {
  return JSON.stringify([id, name, rulesKey(rules)]);
}
