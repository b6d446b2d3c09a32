import type { HintView, OddsView } from '../../../api/practice-view.ts';
import type { Game } from '../../../core/game/game.ts';
import { sidesOf } from '../../../core/game/standings.ts';
import { hintIn } from '../../../core/solver/advise.ts';
import type { SoloGoal } from '../../../core/solver/goal.ts';
import type { Choice } from '../../../core/solver/options.ts';
import type { Prospects } from '../../../core/solver/outlook.ts';
import type { Solver } from '../../../core/solver/solver.ts';
import { chanceWords } from '../../../core/solver/words.ts';
import { figureWords, optionViews, rankingView } from './ranking.ts';

/** All that the solver has to say about a position in play. */
export interface Counsel {
  readonly best: Choice | undefined;
  readonly hint: HintView;
  readonly odds: OddsView;
}

/** `alone` is what a lone player plays for. */
export function counselFor(solver: Solver, game: Game, alone: SoloGoal): Counsel {
  const tables = solver.tablesFor(game.rules);
  const advice = hintIn(solver, game, alone);
  const { goal, options, followUps, chancesAfter } = advice;
  const ranking = rankingView(tables, advice);
  const odds = (value: number, chances?: Prospects | null): OddsView => ({
    chances: chances ? chancesBySide(game, chances) : [],
    instead:
      game.phase.kind === 'turn' ? `${ranking.goal} from here: ${figureWords(goal, value)}` : '',
    caveat: ranking.caveat,
  });
  const moves = options.filter(({ choice }) => choice.kind === 'move');
  return {
    best: options[0]?.choice,
    hint: {
      ...ranking,
      followUps: followUps.map((dice) => optionViews(tables, goal, dice)),
      oddsAfter: moves.map(({ value }, move) => odds(value, chancesAfter[move])),
      touchMove: game.rules.misflip === 'ends-turn',
    },
    odds: odds(advice.value, advice.chances),
  };
}

/** A team's chance is that of any member who has not left. */
function chancesBySide(game: Game, chances: Prospects): OddsView['chances'] {
  return sidesOf(game).map((side) => {
    const share = Math.max(...side.map((player) => chances[player] ?? 0));
    return { share, words: chanceWords(share) };
  });
}
