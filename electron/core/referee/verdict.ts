// Judges the whole position of the box against the game's, never a single flip.
import type { TurnPhase } from '../game/game.ts';
import { legalMoves } from '../game/moves.ts';
import { countTiles, isSubset, NO_TILES, type Tiles } from '../game/tiles.ts';
import {
  judgedTurn,
  openOnBox,
  type Fix,
  type Flip,
  type Referee,
  type TileWarning,
} from './state.ts';

export type Verdict =
  | (Fix & { readonly kind: 'handover' })
  /** The box is in order and a roll is due. */
  | { readonly kind: 'ready' }
  | { readonly kind: 'partial'; readonly flipped: Tiles }
  | { readonly kind: 'whole'; readonly move: Tiles }
  | TileWarning;

export function isTileWarning(verdict: { readonly kind: string } | null): verdict is TileWarning {
  return ['flip-before-roll', 'illegal-flip', 'raised'].includes(verdict?.kind ?? '');
}

/** Null while no tiles are being judged. */
export function currentVerdict(referee: Referee): Verdict | null {
  const turn = judgedTurn(referee);
  return turn && verdictOn(referee, turn);
}

/** The tiles of a move that is begun or whole but not final, as the box last showed them. */
export function moveInHand(referee: Referee): Tiles {
  const { phase } = referee.timeline.game;
  if (phase.kind !== 'turn' || referee.handover || referee.missed) return NO_TILES;
  const verdict = verdictOn(referee, phase);
  if (verdict.kind === 'whole') return verdict.move;
  return verdict.kind === 'partial' ? verdict.flipped : NO_TILES;
}

export function verdictOn(referee: Referee, turn: TurnPhase): Verdict {
  const onBox = openOnBox(referee);
  // With no roll standing, the only legal position is the exact one.
  if (referee.handover === 'exact' || (referee.handover && !turn.dice)) {
    if (onBox !== turn.open) {
      return { kind: 'handover', raise: turn.open & ~onBox, shut: onBox & ~turn.open };
    }
  }
  const verdict = verdictInPlay(referee, turn, onBox);
  return referee.handover && isTileWarning(verdict) ? { ...verdict, kind: 'handover' } : verdict;
}

function verdictInPlay(referee: Referee, turn: TurnPhase, onBox: Tiles): Verdict {
  const shut = onBox & (~turn.open | referee.bound);
  const flipped = (turn.open & ~onBox) | referee.bound;
  // With no tray the players flip before the scorer has typed, so their next move may be under way.
  const mayRunAhead = referee.contact?.hasTray === false && !referee.handover;

  if (!turn.dice) {
    const raise = mayRunAhead ? NO_TILES : flipped;
    if (shut) return { kind: 'raised', raise, shut };
    return raise ? { kind: 'flip-before-roll', raise, shut } : { kind: 'ready' };
  }

  const moves = movesLeft(referee, turn);
  const earlierMove = mayRunAhead ? firstWholeMove(moves, flipped, referee) : undefined;
  const move = earlierMove ?? nearestMove(moves, flipped, referee.flips);
  const raise = earlierMove ? NO_TILES : flipped & ~move;
  if (shut) return { kind: 'raised', raise, shut };
  if (raise) return { kind: 'illegal-flip', raise, shut };
  return isSubset(move, flipped) ? { kind: 'whole', move } : { kind: 'partial', flipped };
}

/** The legal moves that keep every tile bound by touch-move. */
export function movesLeft({ timeline, bound }: Referee, turn: TurnPhase): Tiles[] {
  if (!turn.dice) return [];
  const moves = legalMoves(timeline.game.rules, turn.open, turn.dice);
  return moves.filter((move) => isSubset(bound, move));
}

/** The move that needs the fewest tiles raised; among equals, the latest flipped; then a whole one. */
export function nearestMove(
  moves: readonly Tiles[],
  flipped: Tiles,
  flips: readonly Flip[],
): Tiles {
  const raised = (move: Tiles, among: Tiles): number => countTiles(flipped & among & ~move);
  const latestFirst = flips.toReversed();
  const compare = (a: Tiles, b: Tiles): number =>
    raised(a, flipped) - raised(b, flipped) ||
    latestFirst.map(({ tiles }) => raised(b, tiles) - raised(a, tiles)).find(Boolean) ||
    Number(isSubset(b, flipped)) - Number(isSubset(a, flipped));
  return moves.reduce((best, move) => (compare(move, best) < 0 ? move : best));
}

/** The whole move that the earliest of the flipped tiles make, if they make one. */
function firstWholeMove(
  moves: readonly Tiles[],
  flipped: Tiles,
  { flips, bound }: Referee,
): Tiles | undefined {
  let earlier = bound;
  for (const { tiles } of flips) {
    const soFar = earlier | (tiles & flipped);
    const whole = moves.find((move) => isSubset(earlier, move) && isSubset(move, soFar));
    if (whole) return whole;
    earlier = soFar;
  }
  return undefined;
}
