// Answers `shutbox odds`, as a table or as JSON.
import type { Dice } from '../core/game/dice.ts';
import type { Game } from '../core/game/game.ts';
import { applyPlay } from '../core/game/play.ts';
import { Refusal } from '../core/game/refusal.ts';
import { STANDARD } from '../core/game/rules.ts';
import { fullBox, listTiles, type Tiles } from '../core/game/tiles.ts';
import { capitalize } from '../core/game/words.ts';
import { advise, type Advice } from '../core/solver/advise.ts';
import type { Option } from '../core/solver/options.ts';
import { Solver } from '../core/solver/solver.ts';
import {
  chanceWords,
  choiceWords,
  GOAL_WORDS,
  PERFECT_PLAY,
  valueWords,
} from '../core/solver/words.ts';
import {
  contestedGame,
  diceOf,
  namesRivals,
  seatingOf,
  soloGame,
  type Seating,
} from './odds-game.ts';
import type { OddsOptions } from './odds-options.ts';

export function oddsReport(options: OddsOptions): string {
  const { rules = STANDARD, roll, json } = options;
  const { open = fullBox(rules.tiles), goal = namesRivals(options) ? 'win' : 'shut' } = options;
  const start = goal === 'win' ? contestedGame(rules, options) : soloGame(rules, options);
  const game = applyPlay(start, { type: 'set-tiles', open });
  const asked = roll ? withRoll(game, diceOf(rules, open, roll)) : game;

  const advice = advise(new Solver(), asked, goal === 'win' ? undefined : goal);
  if (advice.caveat) throw new Refusal(`${advice.caveat} Try --goal score.`);
  const seating = goal === 'win' ? seatingOf(options) : null;
  return (json ? asJson : asTable)(advice, seating, open, roll);
}

/** The engine would end the turn on a roll with no move; here that is a question like any other. */
function withRoll(game: Game, dice: Dice): Game {
  return game.phase.kind === 'turn' ? { ...game, phase: { ...game.phase, dice } } : game;
}

function asJson(
  { value, goal, options }: Advice,
  seating: Seating | null,
  open: Tiles,
  roll?: Dice,
): string {
  const ranked = options.map(({ choice, ...figures }) =>
    choice.kind === 'move'
      ? { tiles: listTiles(choice.tiles), ...figures }
      : { count: choice.count, ...figures },
  );
  return JSON.stringify({
    value,
    goal,
    ...seating,
    open: listTiles(open),
    [roll ? 'moves' : 'dice']: ranked,
  });
}

function asTable(
  { value, goal, options }: Advice,
  seating: Seating | null,
  open: Tiles,
  roll?: Dice,
): string {
  const summary = [
    ...(seating ? seatingRows(seating) : []),
    ['Open tiles', listTiles(open).join(' ')],
    ...(roll ? [['Roll', roll.join(' + ')]] : []),
    [capitalize(GOAL_WORDS[goal]), valueWords(goal, value)],
  ];
  const row = (option: Option): string[] => [
    capitalize(choiceWords(option.choice)),
    valueWords(goal, option.value),
    option.cost === 0 ? 'best' : valueWords(goal, option.cost),
    chanceWords(option.risk),
  ];
  const heading = ['Choice', capitalize(GOAL_WORDS[goal]), 'Cost', 'Stuck on next roll'];
  const ranking =
    options.length > 0
      ? columns([heading, ...options.map(row)], 'right')
      : 'No move makes that roll, so the turn ends.';
  return [columns(summary, 'left'), ranking, ...(seating ? [PERFECT_PLAY] : [])].join('\n\n');
}

function seatingRows({ players, seat, toBeat }: Seating): string[][] {
  return [
    ['Players', String(players)],
    ['Seat', String(seat)],
    ['Score to beat', toBeat === null ? 'none yet' : String(toBeat)],
  ];
}

/** The first column always lines up on the left. */
function columns(rows: readonly string[][], align: 'left' | 'right'): string {
  const pad = (cell: string, column: number): string => {
    const width = Math.max(...rows.map((row) => row[column]?.length ?? 0));
    return column === 0 || align === 'left' ? cell.padEnd(width) : cell.padStart(width);
  };
  return rows.map((row) => row.map(pad).join('   ').trimEnd()).join('\n');
}
