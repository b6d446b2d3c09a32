// What each way for the turn in play to go would mean for every player.
import type { Dice } from '../game/dice.ts';
import type { Game, TurnPhase } from '../game/game.ts';
import { legalMoves } from '../game/moves.ts';
import { fullBox, type Tiles } from '../game/tiles.ts';
import { listTurns } from '../game/turn-list.ts';
import { blend } from './blend.ts';
import { contestOf, type Goal } from './goal.ts';
import type { PotTable } from './pot.ts';
import type { RuleTables } from './solver.ts';
import type { Strategy } from './strategy.ts';

/**
 * A figure for each player, with best play by all. By goal: the winning chance; the pots taken or
 * boxes shut, with the chance of the one in play; or the total to expect at the end of the round.
 */
export type Prospects = readonly number[];

export interface Outlook {
  readonly goal: Goal;
  readonly strategy: Strategy;
  /** Turns the strategy's values into the goal's own units. */
  readonly sign: 1 | -1;
  toRoll(open: Tiles): Prospects;
  stuck(open: Tiles): Prospects;
}

/** `goal` is the turn's own aim, or one that needs no opponent. */
export function outlookOf(tables: RuleTables, game: Game, phase: TurnPhase, goal: Goal): Outlook {
  if (goal === 'score') return scoreOutlook(tables, game, phase);
  if (goal === 'shut') return shutOutlook(tables, game, phase);
  const pot = game.rules.stake === null ? null : tables.pot(phase.waiting.length + 1);
  return pot ? potOutlook(pot, game, phase, goal) : winOutlook(tables, game, phase);
}

/** The legal moves, best first. */
export function rankMoves(strategy: Strategy, open: Tiles, dice: Dice): Tiles[] {
  const moves = legalMoves(strategy.graph.rules, open, dice);
  return moves.sort((a, b) => strategy.compare(open & ~b, open & ~a));
}

export function prospectsAt(outlook: Outlook, open: Tiles, dice: Dice | null): Prospects {
  if (!dice) return outlook.toRoll(open);
  const [best] = rankMoves(outlook.strategy, open, dice);
  return best === undefined ? outlook.stuck(open) : outlook.toRoll(open & ~best);
}

export function shutsOf(game: Game): number[] {
  const shutters = listTurns(game.turns).filter(({ ending }) => ending === 'shut');
  return game.players.map((_, index) => shutters.filter(({ player }) => player === index).length);
}

function winOutlook(tables: RuleTables, game: Game, phase: TurnPhase): Outlook {
  const outcomes = contestOf(tables, game, phase).outcomes();
  const strategy = tables.strategyFor(outcomes.map((chances) => chances[phase.player] ?? 0));
  return {
    goal: 'win',
    strategy,
    sign: 1,
    toRoll: (open) => blend(outcomes, strategy.scoreChances(open)),
    stuck: (open) => outcomes[tables.graph.scoreIndex[open] ?? 0] ?? [],
  };
}

function potOutlook(pot: PotTable, game: Game, phase: TurnPhase, goal: Goal): Outlook {
  const taken = shutsOf(game);
  const prospects = (open: Tiles, queue: readonly number[]): Prospects =>
    taken.map((pots, player) => pots + (pot.takers[open]?.[queue.indexOf(player)] ?? 0));
  return {
    goal,
    strategy: pot.strategy,
    sign: 1,
    toRoll: (open) => prospects(open, [phase.player, ...phase.waiting]),
    stuck: (open) => prospects(open, [...phase.waiting, phase.player]),
  };
}

function shutOutlook({ forShut }: RuleTables, game: Game, { player }: TurnPhase): Outlook {
  const shuts = shutsOf(game);
  return {
    goal: 'shut',
    strategy: forShut,
    sign: 1,
    toRoll: (open) => shuts.with(player, (shuts[player] ?? 0) + forShut.value(open)),
    stuck: () => shuts,
  };
}

function scoreOutlook({ forScore, scoreSign }: RuleTables, game: Game, phase: TurnPhase): Outlook {
  const totals = game.players.map(({ total }) => total);
  // A play-off adds nothing to the totals.
  const points = (value: number): number => (game.playOff === 0 ? scoreSign * value : 0);
  const wholeTurn = points(forScore.value(fullBox(game.rules.tiles)));
  for (const player of phase.waiting) totals[player] = (totals[player] ?? 0) + wholeTurn;
  const prospects = (value: number): Prospects =>
    totals.with(phase.player, (totals[phase.player] ?? 0) + points(value));
  return {
    goal: 'score',
    strategy: forScore,
    sign: scoreSign,
    toRoll: (open) => prospects(forScore.value(open)),
    stuck: (open) => prospects(forScore.stuckValue(open)),
  };
}
