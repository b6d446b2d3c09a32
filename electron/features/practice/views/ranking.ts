import type { OptionView, Puzzle, Ranking } from '../../../api/practice-view.ts';
import type { TurnPhase } from '../../../core/game/game.ts';
import { listTiles } from '../../../core/game/tiles.ts';
import { capitalize } from '../../../core/game/words.ts';
import type { Aim, Goal } from '../../../core/solver/goal.ts';
import { findOption, type Choice, type Option, type Ranked } from '../../../core/solver/options.ts';
import type { RuleTables } from '../../../core/solver/solver.ts';
import { judgeCost } from '../../../core/solver/grading.ts';
import { chanceWords, GOAL_WORDS, PERFECT_PLAY, valueWords } from '../../../core/solver/words.ts';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

export function rankingView(tables: RuleTables, ranked: Ranked): Ranking {
  const { goal, options } = ranked;
  return {
    goal: capitalize(GOAL_WORDS[goal]),
    caveat: caveatWords(ranked),
    options: optionViews(tables, goal, options),
  };
}

export function caveatWords({ goal, caveat }: Aim): string | null {
  return goal === 'win' ? PERFECT_PLAY : caveat;
}

export function optionViews(
  tables: RuleTables,
  goal: Goal,
  options: readonly Option[],
): OptionView[] {
  const best = options[0]?.value ?? 0;
  return options.map(({ choice, value, cost, risk }) => ({
    label: labelOf(choice),
    tiles: choice.kind === 'move' ? listTiles(choice.tiles) : [],
    diceCount: choice.kind === 'dice' ? choice.count : null,
    value: figureWords(goal, value),
    cost: figureWords(goal, cost),
    grade: judgeCost(tables, goal, best, cost).grade,
    risk: chanceWords(risk),
  }));
}

/** Digit scores run to billions, and a narrow column cannot hold those in full. */
export function figureWords(goal: Goal, value: number): string {
  return value < 10_000 ? valueWords(goal, value) : COMPACT.format(value);
}

export function puzzleView(
  tables: RuleTables,
  { open, dice }: Pick<TurnPhase, 'open' | 'dice'>,
  ranked: Ranked,
): Puzzle {
  const position = { tileCount: tables.graph.rules.tiles, open: listTiles(open), dice: dice ?? [] };
  return { ...position, ...rankingView(tables, ranked) };
}

export function rankOf({ options }: Ranked, choice: Choice): number {
  const option = findOption(options, choice);
  if (!option) throw new RangeError('That choice was not among the options.');
  return options.indexOf(option);
}

function labelOf(choice: Choice): string {
  if (choice.kind === 'move') return listTiles(choice.tiles).reverse().join(' + ');
  return choice.count === 1 ? 'One die' : 'Two dice';
}
