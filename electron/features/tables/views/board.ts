import type { BoardView, BoxView, DiceView, TilesView } from '../../../api/table-view.ts';
import type { DiceCount } from '../../../core/game/dice.ts';
import type { Game } from '../../../core/game/game.ts';
import { usualDiceCount } from '../../../core/game/moves.ts';
import type { Play } from '../../../core/game/play.ts';
import type { NameOf } from '../../../core/game/players.ts';
import { fullBox, listTiles, NO_TILES, type Tiles } from '../../../core/game/tiles.ts';
import type { Timeline } from '../../../core/game/timeline.ts';
import { lastTurn, turnAt } from '../../../core/game/turn-list.ts';
import { diceForNextRoll } from '../../../core/referee/rolls.ts';
import { isOffTheBox, isWatching, openOnBox, type Referee } from '../../../core/referee/state.ts';
import { currentVerdict, type Verdict } from '../../../core/referee/verdict.ts';
import type { GameInPlay } from '../game-in-play.ts';
import { promptFor } from './prompt.ts';

export function boardView(
  inPlay: GameInPlay,
  box: Pick<BoxView, 'hasTray' | 'trouble' | 'rollsOnScreen'>,
  nameOf: NameOf,
): BoardView {
  const { referee } = inPlay;
  const verdict = currentVerdict(referee);
  const inOrder = !verdict || verdict.kind === 'ready' || verdict.kind === 'whole';
  const rollIsDue = isWatching(referee) && !referee.missed && inOrder;
  return {
    prompt: promptFor(inPlay, verdict, box.trouble, nameOf),
    tiles: tilesView(referee, verdict),
    dice: diceView(inPlay),
    rollIsDue,
    asksForDice: rollIsDue && !box.rollsOnScreen && (!box.hasTray || referee.oneMoreToEnter),
    missedEntered: referee.missed?.entered.length ?? 0,
    diceDue: usualFirst(diceForNextRoll(referee), openOnBox(referee)),
  };
}

/** The tiles as the game has them: in play, or as the last turn left them. */
export function positionOf({ rules, phase, turns }: Game): Tiles {
  if (phase.kind === 'turn') return phase.open;
  return lastTurn(turns)?.open ?? fullBox(rules.tiles);
}

function tilesView(referee: Referee, verdict: Verdict | null): TilesView {
  const { game } = referee.timeline;
  const offTheBox = game.phase.kind === 'over' || isOffTheBox(referee);
  const open = offTheBox
    ? (justLeftOpen(referee.timeline) ?? positionOf(game))
    : openOnBox(referee);
  const warning = isWatching(referee) ? referee.warning : null;
  const fix = verdict?.kind === 'handover' ? verdict : warning;
  const raise = fix?.raise ?? NO_TILES;
  const moving = verdict && verdict.kind !== 'handover' && game.phase.kind === 'turn';
  return {
    tileCount: game.rules.tiles,
    open: listTiles(open),
    chosen: listTiles(moving ? positionOf(game) & ~open & ~raise : NO_TILES),
    raise: listTiles(raise),
    shut: listTiles(fix?.shut ?? NO_TILES),
    byHand: listTiles(referee.byHand.tiles),
  };
}

/** The tiles of a turn that the last play ended. They stay on show until a computer or a phone rolls. */
export function justLeftOpen({ game, last }: Timeline): Tiles | null {
  return (last && turnAt(game.turns, last.before.turns.length)?.open) ?? null;
}

function diceView({ referee, latest }: GameInPlay): DiceView {
  const counted = lastDice(referee.timeline.game, referee.timeline.last?.play);
  if (isWatching(referee)) {
    if (referee.tray === 'moving') return { state: 'rolling', faces: [] };
    if (referee.cocked) return { state: 'cocked', faces: [] };
    if ((referee.voided ?? referee.missed) && latest?.event.type === 'void') {
      return { state: 'void', faces: latest.event.dice };
    }
  }
  return counted;
}

/** The roll that stands, or the one that has just ended a turn. */
export function lastDice({ phase }: Game, play: Play | undefined): DiceView {
  const faces = (phase.kind === 'turn' && phase.dice) || (play?.type === 'roll' && play.dice);
  return faces ? { state: 'counted', faces } : { state: 'none', faces: [] };
}

function usualFirst(allowed: readonly DiceCount[], open: Tiles): readonly DiceCount[] {
  if (allowed.length < 2) return allowed;
  return usualDiceCount(allowed, open) === 1 ? [1, 2] : [2, 1];
}
