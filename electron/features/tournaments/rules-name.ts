import { sameRules } from '../../core/game/rules.ts';
import type { Settings } from '../../core/tournament/settings.ts';
import type { SavedRules } from '../rules/saved-rules.ts';

/** Names the chosen rules. Unchanged ones keep their name, even if they are no longer saved. */
export function withRulesName(
  settings: Settings,
  savedRules: SavedRules,
  before?: Settings,
): Settings {
  const { rules, rulesId } = settings;
  const unchanged =
    before && sameRules(before.rules, rules) && (rulesId ?? before.rulesId) === before.rulesId;
  const { id, name } = unchanged
    ? { id: before.rulesId, name: before.rulesName }
    : savedRules.choose(rules, rulesId);
  return { ...settings, rulesId: id, rulesName: name };
}
