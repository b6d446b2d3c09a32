// Drills found by playing games at random and stopping wherever the obvious choice is wrong.
import { rollDice, seededRandom, type Random } from '../game/dice.ts';
import type { Game } from '../game/game.ts';
import { applyPlay, startGame } from '../game/play.ts';
import type { Rules } from '../game/rules.ts';
import type { Setup } from '../game/setup.ts';
import { countTiles, type Tiles } from '../game/tiles.ts';
import { advise } from './advise.ts';
import { legalChoices, playOf, unaidedChoice } from './computer.ts';
import { positionKey, worstOfEach, type Drill } from './drills.ts';
import { findOption, type Choice } from './options.ts';
import { RIVAL, YOU } from './scene.ts';
import type { Solver } from './solver.ts';
import { judgeCost } from './grading.ts';

/** How many games are played. Even the fewest turn up the rarer kinds of trap. */
const GAMES_PER_DRILL = { fewest: 40, most: 150 };
/** Below this the obvious choice is too nearly right to be worth a drill. */
const LEAST_SEVERITY = 0.1;

const ONE_TURN_EACH: Partial<Rules> = {
  rounds: 1,
  eliminateAbove: null,
  teams: false,
  stake: null,
  firstPlayer: 'as-listed',
};

/**
 * Up to `count` drills from games of one turn each, mixed among the seats and between moves and
 * dice. Under some rules few exist. The same seed gives the same drills.
 */
export function generateDrills(solver: Solver, rules: Rules, count: number, seed: number): Drill[] {
  const random = seededRandom(seed);
  const setups = setupsFor({ ...rules, ...ONE_TURN_EACH });
  let traps: Drill[] = [];
  for (let games = 0; games < count * GAMES_PER_DRILL.most; games += setups.length) {
    if (traps.length >= count && games >= count * GAMES_PER_DRILL.fewest) break;
    const found = setups.flatMap((setup) => trapsInRandomGame(solver, setup, random));
    if (found.length > 0) traps = worstOfEach([...traps, ...found], tilesOnShow);
  }
  return oneOfEachKindInTurn(traps).slice(0, count);
}

function setupsFor(rules: Rules): Setup[] {
  const seatings = [[RIVAL, YOU], [YOU]];
  // Under digit scoring, a rival who is still to play can take seconds to solve.
  if (rules.scoring !== 'digits') seatings.push([YOU, RIVAL]);
  return seatings.map((seats) => ({ rules, seats }));
}

function trapsInRandomGame(solver: Solver, setup: Setup, random: Random): Drill[] {
  const traps: Drill[] = [];
  const you = setup.seats.indexOf(YOU);
  let game = startGame(setup);
  while (game.phase.kind === 'turn' && game.turns.length <= you) {
    const yours = game.phase.player === you;
    const trap = yours && trapIn(solver, game, game.phase.open);
    if (trap) traps.push(trap);
    // Careless play now and then reaches a wider range of positions.
    const level = yours && random(2) === 0 ? 'careless' : 'highest-first';
    const choice = unaidedChoice(game, level, random);
    if (!choice) break;
    game = applyPlay(
      game,
      playOf(choice, (dice) => rollDice(dice, random)),
    );
  }
  return traps;
}

function trapIn(solver: Solver, game: Game, open: Tiles): Drill | null {
  const trap = obviousChoice(game);
  if (!trap) return null;
  const advice = advise(solver, game);
  const { goal, caveat, value, options } = advice;
  const cost = findOption(options, trap)?.cost ?? 0;
  const { severity } = judgeCost(solver.tablesFor(game.rules), goal, value, cost);
  if (severity < LEAST_SEVERITY) return null;
  const position = positionKey(game.rules, open, advice);
  return { game, goal, caveat, options, position, trap, severity };
}

/** As the lesson has it: the fewest tiles, and of those the highest. High scores turn that round. */
function obviousChoice(game: Game): Choice | undefined {
  const choices = legalChoices(game);
  if (choices.length < 2) return undefined;
  const size = (choice: Choice): number => (choice.kind === 'move' ? countTiles(choice.tiles) : 0);
  const keepHigh = game.rules.winner === 'highest' && choices[0]?.kind === 'move';
  return choices.toSorted((a, b) => size(a) - size(b)).at(keepHigh ? -1 : 0);
}

/** A set never shows the same tiles twice. */
function tilesOnShow({ game: { phase } }: Drill): string {
  return phase.kind === 'turn' ? String(phase.open) : '';
}

function oneOfEachKindInTurn(traps: readonly Drill[]): Drill[] {
  const kindOf = ({ game, trap }: Drill): string =>
    `${game.players.length} ${game.turns.length} ${trap.kind}`;
  return [...Map.groupBy(traps, kindOf).values()]
    .flatMap((alike) => alike.map((drill, place) => ({ drill, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ drill }) => drill);
}
