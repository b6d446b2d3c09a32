// The rules that have names: the presets, and those that the house has saved.
import * as z from 'zod';
import type { NamedRules } from '../../api/rules-calls.ts';
import { howToPlay, PRESET_WORDS } from '../../core/game/how-to-play.ts';
import { storedRulesSchema } from '../../core/game/rules-file.ts';
import { PRESET_NAMES, PRESETS, type Rules } from '../../core/game/rules.ts';
import type { Store } from '../../database/store.ts';

export const HOUSE_RULES = 'house-rules';
const savedRules = z.object({ title: z.string(), rules: storedRulesSchema });

/** The presets, then the house rules by name. */
export async function listRules(store: Store): Promise<NamedRules[]> {
  const presets = PRESET_NAMES.map((name) => ({
    ...PRESET_WORDS[name],
    rules: PRESETS[name],
    house: false,
  }));
  const saved = await store.listDocuments(HOUSE_RULES);
  const house = saved.flatMap(({ value }) => savedRules.safeParse(value).data ?? []);
  return [...presets, ...house.map(({ title, rules }) => houseRules(title, rules))];
}

function houseRules(title: string, rules: Rules): NamedRules {
  return {
    title,
    summary: `${rules.tiles} tiles. ${howToPlay(rules).at(-1)?.text ?? ''}`,
    rules,
    house: true,
  };
}
