import type { SlotSource, Round } from '../events.ts';
import { roundId, type Tournament } from '../state.ts';

/** Each as a name by itself, and as it follows "Winners'". */
const LAST_ROUNDS = [
  { alone: 'Final', inBracket: 'final' },
  { alone: 'Semi-finals', inBracket: 'semi-finals' },
  { alone: 'Quarter-finals', inBracket: 'quarter-finals' },
];
const PRELIMINARY = { alone: 'Preliminary round', inBracket: 'preliminary round' };
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: 'st',
  two: 'nd',
  few: 'rd',
};
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

/** A to Z, then AA, AB and so on. */
export function groupName(group: number): string {
  const letter = (index: number): string => String.fromCharCode(65 + index);
  return `Group ${group < 26 ? '' : letter(Math.floor(group / 26) - 1)}${letter(group % 26)}`;
}

export function roundName(state: Tournament, round: Round): string {
  const { number } = round;
  const { kind } = state.settings.format;
  const inGroups = kind === 'groups';
  const has = (section: Round['section'], other: number): boolean =>
    state.rounds.has(roundId({ section, group: 0, number: other }));
  const fromEnd = LAST_ROUNDS.findIndex((_, after) => !has(round.section, number + after + 1));

  switch (round.section) {
    case 'league':
      if (kind === 'league') return `Week ${number}`;
      return inGroups ? `${groupName(round.group)}, round ${number}` : `Round ${number}`;
    case 'leaderboard':
      return kind === 'best-score' ? 'Best score' : 'Leaderboard';
    case 'play-off':
      return inGroups ? `${groupName(round.group)}, play-off` : 'Play-off for first place';
    case 'heats':
      if (has('winners', 1)) return 'Heats';
      return fromEnd === 0 ? 'Final' : `Heats, round ${number}`;
    case 'winners': {
      const name = bracketRoundName(number, fromEnd);
      return has('grand-final', 1) ? `Winners' ${name.inBracket}` : name.alone;
    }
    case 'losers':
      return `Losers' ${bracketRoundName(number, fromEnd === 0 ? 0 : null).inBracket}`;
    case 'third-place':
      return 'Third place';
    case 'grand-final':
      return 'Grand final';
    case 'decider':
      return 'Grand final decider';
  }
}

/** Who is to come, while that is not known. */
export function linkName(link: SlotSource): string {
  if (link.from === 'pool') {
    const index = poolIndex(link);
    const pool = link.pool.startsWith('group') ? groupName(index) : `match ${index + 1}`;
    return `${ordinal(link.place + 1)} in ${pool}`;
  }
  const name = `${link.from === 'winner' ? 'Winner' : 'Loser'} of match ${link.match + 1}`;
  return link.from === 'first-defeat' ? `${name}, if needed` : name;
}

/** The number of the group, or the id of the heat. */
export function poolIndex({ pool }: Extract<SlotSource, { from: 'pool' }>): number {
  return Number(pool.slice(pool.indexOf('-') + 1));
}

/** A round goes by its number unless `fromEnd` picks one of the last rounds. */
function bracketRoundName(number: number, fromEnd: number | null): typeof PRELIMINARY {
  if (number < 1) return PRELIMINARY;
  return LAST_ROUNDS[fromEnd ?? -1] ?? { alone: `Round ${number}`, inBracket: `round ${number}` };
}

export function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ordinals.select(place)] ?? 'th'}`;
}
