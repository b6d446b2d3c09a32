import type { Prompt } from '../../../api/table-view.ts';
import { sumDice } from '../../../core/game/dice.ts';
import type { Game, TurnPhase } from '../../../core/game/game.ts';
import { legalMoves } from '../../../core/game/moves.ts';
import { countTiles, listTiles, sumTiles } from '../../../core/game/tiles.ts';
import { capitalize, joinWords, nameTiles, plural } from '../../../core/game/words.ts';
import { diceForNextRoll } from '../../../core/referee/rolls.ts';
import {
  openOnBox,
  type Fix,
  type Referee,
  type VoidWarning,
  type Warning,
} from '../../../core/referee/state.ts';
import { currentVerdict } from '../../../core/referee/verdict.ts';

/** "raise the 4 and shut 2 and 3". */
export function fixWords({ raise, shut }: Fix): string {
  const steps = [raise && `raise ${nameTiles(raise)}`, shut && `shut ${nameTiles(shut)}`];
  return steps.filter(Boolean).join(', and ');
}

/** What the roll asks for: a total, "make 8", or in jackpot a tile, "shut the 3, 5 or 8". */
export function askedOf(game: Game, turn: TurnPhase): string {
  return `${game.rules.move === 'jackpot' ? 'shut the' : 'make'} ${targetWords(game, turn)}`;
}

function targetWords({ rules }: Game, { open, dice }: TurnPhase): string {
  if (!dice) return '';
  if (rules.move !== 'jackpot') return String(sumDice(dice));
  return joinWords(legalMoves(rules, open, dice).map(sumTiles).reverse(), 'or');
}

export function warningPrompt(referee: Referee, warning: Warning): Prompt {
  const { game } = referee.timeline;
  const warn = (text: string, detail = ''): Prompt => ({ kind: 'warning', text, detail });
  const fix = capitalize(fixWords(warning));
  switch (warning.kind) {
    case 'flip-before-roll':
      return warn(`${fix}: roll first`, 'No tile may go down until the dice have been rolled.');
    case 'raised':
      return warn(
        `${fix}${warning.raise ? '' : ' again'}`,
        'A tile that has been played stays down for the rest of the turn.',
      );
    case 'illegal-flip':
      return warn(
        `${fix}: ${whyIllegal(referee)}`,
        game.rules.misflip === 'ends-turn' ? 'Quickly, or the turn ends.' : standingRoll(game),
      );
    case 'cocked':
      return currentVerdict(referee)?.kind === 'partial'
        ? warn('A die is cocked', `Lift it out and finish the move. ${standingRoll(game)}`)
        : warn('A die is cocked: roll again', 'Take the dice out of the tray first.');
    case 'roll-not-counted':
      return referee.missed ? missedPrompt(referee.missed) : warn(...voidWords(referee, warning));
  }
}

function standingRoll({ phase }: Game): string {
  return phase.kind === 'turn' && phase.dice ? `The roll is ${phase.dice.join(' + ')}.` : '';
}

function whyIllegal(referee: Referee): string {
  const { game } = referee.timeline;
  const { rules, phase } = game;
  if (phase.kind !== 'turn' || !phase.dice) return 'it fits no move';
  if (rules.move === 'jackpot') return `shut one tile, ${targetWords(game, phase)}`;

  const flipped = phase.open & ~openOnBox(referee);
  const inOrder = referee.flips.flatMap(({ tiles }) => listTiles(tiles & flipped));
  const roll = sumDice(phase.dice);
  const short = roll - sumTiles(flipped);
  if (short < 0) return `${inOrder.join(' + ')} is more than ${roll}`;
  if (rules.move === 'two-tiles' && countTiles(flipped) > 1)
    return `make ${roll} with two tiles at most`;
  const nothing = rules.move === 'two-tiles' ? 'no open tile makes' : 'no open tiles make';
  return `${nothing} the other ${short}`;
}

function voidWords(referee: Referee, warning: VoidWarning): [text: string, detail: string] {
  const { game } = referee.timeline;
  if (warning.reason === 'dice-count') {
    const due = diceForNextRoll(referee)[0] === 1 ? 'one die' : 'two dice';
    return [`Roll not counted: roll ${due}`, 'The wrong number of dice was thrown.'];
  }
  if (warning.reason === 'move-unfinished' && game.phase.kind === 'turn') {
    return [
      `Roll not counted: ${askedOf(game, game.phase)} first`,
      `The move was not finished. ${standingRoll(game)}`,
    ];
  }
  return [
    `Roll not counted: ${fixWords(warning)}`,
    'The tiles must be right before the dice land.',
  ];
}

function missedPrompt({ count, entered }: NonNullable<Referee['missed']>): Prompt {
  const soFar = entered.map((dice) => dice.join(' + ')).join(', ');
  return {
    kind: 'missed',
    text: `${plural(count, 'roll')} went by unseen`,
    detail: soFar
      ? `Entered so far: ${soFar}. Enter the next.`
      : 'Enter them in order, take the tiles as they stand, or have them put back.',
  };
}
