import type { ChosenRules, NamedRules, Rules } from '../../electron/api/rules-calls.ts';

export function choose({ id, title, rules }: NamedRules): ChosenRules {
  return { id, name: title, rules };
}

/** As a request takes them. */
export function rulesToSend({ id, rules }: ChosenRules): { rules: Rules; rulesId: string | null } {
  return { rules, rulesId: id };
}

export function isSameRules(a: Rules, b: Rules): boolean {
  return Object.entries(a).every(([key, value]) => b[key as keyof Rules] === value);
}
