// The engine: a game and one play give the next game, or a Refusal that says why not.
import type { Dice, DiceCount } from './dice.ts';
import { newPlayer, type Game, type RollOffPhase, type TurnPhase } from './game.ts';
import { diceAllowed, legalMoves, scoreTiles } from './moves.ts';
import type { PlayerId } from './players.ts';
import { Refusal } from './refusal.ts';
import { continueRollOff } from './roll-off.ts';
import { endTurn, finish, nextTurn } from './rounds.ts';
import { join, leave, skip } from './seating.ts';
import type { Setup } from './setup.ts';
import { fullBox, isSubset, listTiles, NO_TILES, type Tiles } from './tiles.ts';
import { NO_TURNS, type TurnEnding } from './turn-list.ts';
import { nameTiles } from './words.ts';

type TurnPlay =
  | { readonly type: 'move'; readonly tiles: Tiles }
  /** Touch-move: the turn ends with the tiles as they were when the dice fell. */
  | { readonly type: 'foul'; readonly tiles: Tiles }
  /** The scorer says which tiles are open. A roll is due next. */
  | { readonly type: 'set-tiles'; readonly open: Tiles }
  /** The scorer enters the turn's score, which ends it: typed, or as the tiles left `open`. */
  | { readonly type: 'score'; readonly score: number; readonly open?: Tiles }
  | { readonly type: 'forfeit' };

export type Play =
  | TurnPlay
  | { readonly type: 'roll'; readonly dice: Dice }
  | { readonly type: 'skip' }
  | { readonly type: 'join'; readonly id: PlayerId }
  | { readonly type: 'leave'; readonly player: number }
  | { readonly type: 'abandon' };

export function startGame({ rules, seats }: Setup): Game {
  const order = seats.map((_, index) => index);
  const game: Game = {
    rules,
    players: seats.map(newPlayer),
    order,
    turns: NO_TURNS,
    roundStart: 0,
    round: 1,
    playOff: 0,
    tied: [],
    pot: 0,
    phase: { kind: 'roll-off', player: 0, waiting: order.slice(1), thrown: [] },
  };
  return rules.firstPlayer === 'roll-off'
    ? continueRollOff(game, order, [])
    : nextTurn(game, order);
}

export function applyPlay(game: Game, play: Play): Game {
  const { phase } = game;
  if (phase.kind === 'over') throw new Refusal('The game is over. Undo to go back into it.');
  switch (play.type) {
    case 'roll':
      return roll(game, phase, play.dice);
    case 'skip':
      return skip(game, phase);
    case 'join':
      return join(game, phase, play.id);
    case 'leave':
      return leave(game, phase, play.player);
    case 'abandon':
      return finish(game, [], 'abandoned');
    default:
      if (phase.kind === 'roll-off') throw new Refusal('The roll-off comes first.');
      return playInTurn(game, phase, play);
  }
}

/** How many dice the next roll may have. */
export function diceDue({ rules, phase }: Game): readonly DiceCount[] {
  if (phase.kind === 'over') return [];
  return phase.kind === 'roll-off' ? [1] : diceAllowed(rules, phase.open);
}

function roll(game: Game, phase: RollOffPhase | TurnPhase, dice: Dice): Game {
  if (!diceDue(game).includes(dice.length)) {
    throw new Refusal(dice.length === 1 ? 'Two dice are due.' : 'One die is due.');
  }
  if (phase.kind === 'roll-off') {
    const thrown = [...phase.thrown, { player: phase.player, die: dice[0] }];
    return continueRollOff(game, phase.waiting, thrown);
  }
  if (phase.dice) throw new Refusal(`The roll of ${phase.dice.join(' + ')} awaits its move.`);
  if (legalMoves(game.rules, phase.open, dice).length === 0) {
    return endWith(game, phase, phase.open, 'stuck');
  }
  return { ...game, phase: { ...phase, dice, rolls: phase.rolls + 1 } };
}

function playInTurn(game: Game, phase: TurnPhase, play: TurnPlay): Game {
  const { rules } = game;
  switch (play.type) {
    case 'move':
      if (!phase.dice) throw new Refusal('A move needs a roll first.');
      if (!legalMoves(rules, phase.open, phase.dice).includes(play.tiles)) {
        throw isNo('move', play.tiles, phase.dice);
      }
      return leaveOpen(game, phase, phase.open & ~play.tiles);
    case 'foul':
      if (!phase.dice) throw new Refusal('A wrong flip before a roll never ends a turn.');
      if (legalMoves(rules, phase.open, phase.dice).some((move) => isSubset(play.tiles, move))) {
        throw isNo('wrong flip', play.tiles, phase.dice);
      }
      return endWith(game, phase, phase.open, 'foul');
    case 'set-tiles':
      if (!isSubset(play.open, fullBox(rules.tiles))) {
        throw new Refusal(`This game has only ${rules.tiles} tiles.`);
      }
      // Rolls that nobody recorded may have led there, so the turn has begun.
      return leaveOpen(game, { ...phase, rolls: Math.max(phase.rolls, 1) }, play.open);
    case 'score':
      if (play.open === undefined) return typedScore(game, phase, play.score);
      return tilesLeft(game, phase, play.open);
    case 'forfeit':
      // Giving up must never pay, and where the highest wins the open tiles would.
      return rules.winner === 'highest'
        ? endTurn(game, phase, { score: 0, open: null, ending: 'forfeit' })
        : endWith(game, phase, phase.open, 'forfeit');
  }
}

function isNo(kind: 'move' | 'wrong flip', tiles: Tiles, dice: Dice): Refusal {
  const shut = listTiles(tiles).join(' + ');
  return new Refusal(`Shutting ${shut} is no ${kind} for a roll of ${dice.join(' + ')}.`);
}

function leaveOpen(game: Game, phase: TurnPhase, open: Tiles): Game {
  if (open === NO_TILES) return endWith(game, phase, open, 'shut');
  return { ...game, phase: { ...phase, open, dice: null } };
}

function endWith(game: Game, phase: TurnPhase, open: Tiles, ending: TurnEnding): Game {
  return endTurn(game, phase, { score: scoreTiles(game.rules, open), open, ending });
}

function tilesLeft(game: Game, phase: TurnPhase, open: Tiles): Game {
  const gone = open & ~phase.open;
  if (gone) {
    throw new Refusal(`A tile that is shut already cannot be left: take out ${nameTiles(gone)}.`);
  }
  return endWith(game, phase, open, open === NO_TILES ? 'shut' : 'stuck');
}

function typedScore(game: Game, phase: TurnPhase, score: number): Game {
  if (score === 0) return endWith(game, phase, NO_TILES, 'shut');
  if (game.rules.stake !== null) {
    throw new Refusal('In a pot game the tiles carry over, so a score alone is not enough.');
  }
  for (let open = fullBox(game.rules.tiles); open > 0; open--) {
    if (scoreTiles(game.rules, open) === score) {
      return endTurn(game, phase, { score, open: null, ending: 'stuck' });
    }
  }
  throw new Refusal(`No set of open tiles scores ${score} under these rules.`);
}
