// Drills found by playing games at random and stopping wherever the obvious choice is wrong.
import { rollDice, seededRandom, type Random } from '../game/dice.ts';
import type { Game } from '../game/game.ts';
import { applyPlay, startGame } from '../game/play.ts';
import { continueRollOff } from '../game/roll-off.ts';
import type { Rules } from '../game/rules.ts';
import type { Seat, Setup } from '../game/setup.ts';
import { countTiles } from '../game/tiles.ts';
import { hintIn } from './advise.ts';
import { legalChoices, playOf, unaidedChoice } from './computer.ts';
import { staysInTurn } from './decisions.ts';
import { positionKey, worstOfEach, type Drill } from './drills.ts';
import type { SoloGoal } from './goal.ts';
import { findOption, type Choice } from './options.ts';
import { PARTNER, RIVAL, RIVALS_PARTNER, YOU } from './scene.ts';
import type { Solver } from './solver.ts';
import { judgeCost } from './grading.ts';

/** How many of your turns are played. Even the fewest turn up the rarer kinds of trap. */
const TURNS_PER_DRILL = { fewest: 40, most: 150 };
/** A game with no limit on rounds may never end. */
const MOST_TURNS_A_GAME = 25;
/** Below this the obvious choice is too nearly right to be worth a drill. */
const LEAST_SEVERITY = 0.1;

/**
 * Up to `count` drills from games under these very rules, mixed among the seats and between moves
 * and dice. Under some rules few exist. The same seed gives the same drills.
 */
export function generateDrills(
  solver: Solver,
  rules: Rules,
  count: number,
  seed: number,
  alone: SoloGoal,
): Drill[] {
  const random = seededRandom(seed);
  let traps: Drill[] = [];
  for (let turns = 0; turns < count * TURNS_PER_DRILL.most;) {
    if (traps.length >= count && turns >= count * TURNS_PER_DRILL.fewest) break;
    const games = seatingsFor(rules).map((seats) => playAtRandom({ rules, seats }, random));
    // Most turns for a pot end at their first roll, so a whole game counts as one.
    for (const game of games) turns += rules.stake === null ? Math.max(1, game.turns) : 1;
    const found = games
      .flatMap(({ positions }) => positions)
      .flatMap((game) => trapIn(solver, game, alone) ?? []);
    if (found.length > 0) traps = worstOfEach([...traps, ...found], tilesOnShow);
  }
  return oneOfEachKindInTurn(traps).slice(0, count);
}

function seatingsFor({ teams, scoring }: Rules): Seat[][] {
  const last = teams ? [[RIVAL, PARTNER, RIVALS_PARTNER, YOU]] : [[RIVAL, YOU], [YOU]];
  // Under digit scoring, a rival who is still to play can take seconds to solve.
  if (scoring === 'digits') return last;
  return [...last, teams ? [PARTNER, RIVAL, YOU, RIVALS_PARTNER] : [YOU, RIVAL]];
}

/** The positions in which you are up, short of any play-off, and how many turns they span. */
function playAtRandom(setup: Setup, random: Random): { positions: Game[]; turns: number } {
  const { rules, seats } = setup;
  const you = seats.indexOf(YOU);
  const mostTurns = (rules.stake === null && rules.rounds) || MOST_TURNS_A_GAME;
  const positions: Game[] = [];
  let turns = 0;
  // The first seat wins any roll-off.
  let game = continueRollOff(startGame(setup), [0], []);
  while (game.phase.kind === 'turn' && game.playOff === 0 && turns < mostTurns) {
    const yours = game.phase.player === you;
    if (yours) positions.push(game);
    // Careless play now and then reaches a wider range of positions.
    const level = yours && random(2) === 0 ? 'careless' : 'highest-first';
    const choice = unaidedChoice(game, level, random);
    if (!choice) break;
    const before = game;
    game = applyPlay(
      game,
      playOf(choice, (dice) => rollDice(dice, random)),
    );
    if (yours && !staysInTurn(before, game)) turns++;
  }
  return { positions, turns };
}

function trapIn(solver: Solver, game: Game, alone: SoloGoal): Drill | null {
  const trap = obviousChoice(game);
  if (!trap || game.phase.kind !== 'turn') return null;
  const advice = hintIn(solver, game, alone);
  const { goal, caveat, value, options } = advice;
  const cost = findOption(options, trap)?.cost ?? 0;
  const { severity } = judgeCost(solver.tablesFor(game.rules), goal, value, cost);
  if (severity < LEAST_SEVERITY) return null;
  const position = positionKey(game.rules, game.phase.open, advice);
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
    `${game.players.length} ${game.players.findIndex(({ id }) => id === YOU.id)} ${trap.kind}`;
  return [...Map.groupBy(traps, kindOf).values()]
    .flatMap((alike) => alike.map((drill, place) => ({ drill, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ drill }) => drill);
}
