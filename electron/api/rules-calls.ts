import * as z from 'zod';
import type { RulePassage } from '../core/game/how-to-play.ts';
import type { RuleQuestion } from '../core/game/rule-questions.ts';
import { rulesSchema } from '../core/game/rules-file.ts';
import type { Rules } from '../core/game/rules.ts';
import { command, query } from './call.ts';
import { nothing, typedText } from './schemas.ts';

export type { RulePassage, RuleQuestion, Rules };

export interface NamedRules {
  readonly title: string;
  readonly summary: string;
  readonly rules: Rules;
  /** Saved by the user, and not a preset. */
  readonly house: boolean;
}

export interface RulesExplained {
  readonly title: string;
  readonly howToPlay: readonly RulePassage[];
  readonly questions: readonly RuleQuestion[];
}

export const rulesCalls = {
  'rules.list': query<NamedRules[]>()(nothing),
  'rules.explain': query<RulesExplained>()(rulesSchema),
  'rules.save': command(
    z.strictObject({ title: typedText, rules: rulesSchema, overwrite: z.boolean() }),
  ),
  'rules.delete': command(z.strictObject({ title: typedText })),
  /** Writes a file for `--rules`. Replies with its path, or null if the user thought better of it. */
  'rules.export': query<string | null>()(rulesSchema),
};
