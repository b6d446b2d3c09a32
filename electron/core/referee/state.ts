import type { Tray } from '../../../firmware-protocol/box-frames.ts';
import type { Dice } from '../game/dice.ts';
import type { GameEvent, PlayedBy, SeenRoll, VoidReason } from '../game/events.ts';
import { playerAt, type Game, type TurnPhase } from '../game/game.ts';
import type { ComputerLevel, Setup } from '../game/setup.ts';
import { wasTaken } from '../game/standings.ts';
import { fullBox, NO_TILES, tileBit, type Tiles } from '../game/tiles.ts';
import { applyEvent, startTimeline, type Timeline } from '../game/timeline.ts';
import { listTurns } from '../game/turn-list.ts';

/** The tiles to move to put things right. */
export interface Fix {
  readonly raise: Tiles;
  readonly shut: Tiles;
}

export const NO_FIX: Fix = { raise: NO_TILES, shut: NO_TILES };

export interface TileWarning extends Fix {
  readonly kind: 'flip-before-roll' | 'illegal-flip' | 'raised';
}

export interface VoidWarning extends Fix {
  readonly kind: 'roll-not-counted';
  readonly reason: VoidReason;
}

export type Warning = TileWarning | VoidWarning | (Fix & { readonly kind: 'cocked' });

/** Tiles that went down in one reading. */
export interface Flip {
  readonly tiles: Tiles;
  readonly at: number;
}

export interface Referee {
  readonly timeline: Timeline;
  readonly hinted: boolean;
  readonly staged: boolean;
  /** By player. Whoever is missing plays at the table. */
  readonly playedBy: Readonly<Record<number, PlayedBy>>;

  /** Null while the link is down. */
  readonly contact: {
    readonly hasTray: boolean;
    readonly tileCount: number;
    readonly boot: number | null;
    readonly presses: number;
    readonly heardAt: number;
  } | null;
  readonly tray: Tray;
  /** The scorer has typed the dice that the tray is still trying to read. */
  readonly trayOverruled: boolean;
  readonly seen: SeenRoll | null;
  /** Nothing has been thrown, played or undone since the last roll that counted. */
  readonly justRolled: boolean;
  /** The latest thing to happen was a flip, and not a play. */
  readonly justFlipped: boolean;

  /** Whether the box reports its tiles. If not, `tapped` has the open ones. */
  readonly sensesTiles: boolean;
  readonly tapped: Tiles;
  /** The open tiles according to the switches. */
  readonly switches: Tiles;
  /** Those that the box cannot make out just now. */
  readonly unknown: Tiles;
  /** The tiles whose switches are ignored, and which of those are open. */
  readonly byHand: { readonly tiles: Tiles; readonly open: Tiles };
  /** The tiles that are down now, oldest first. */
  readonly flips: readonly Flip[];

  readonly paused: boolean;
  /**
   * Nothing counts until the box is back in line: `exact`ly in the game's position, or in any
   * position that is `legal` for the roll that stands.
   */
  readonly handover: 'exact' | 'legal' | null;
  /** Rolls that the box counted and the referee never saw, and those typed in so far. */
  readonly missed: { readonly count: number; readonly entered: readonly Dice[] } | null;
  /** The last of the missed rolls is still to be typed, although the others account for the tiles. */
  readonly oneMoreToEnter: boolean;
  /** Touch-move: the tiles bound for this roll, and the earliest time that a flip is timed from. */
  readonly bound: Tiles;
  readonly clockFrom: number;

  /** A void roll or a cocked die that is still worth a warning. */
  readonly voided: VoidWarning | null;
  readonly cocked: boolean;
  /** The warning in force. */
  readonly warning: Warning | null;
}

export function startReferee(setup: Setup): Referee {
  return {
    timeline: startTimeline(setup),
    hinted: false,
    staged: false,
    playedBy: {},
    contact: null,
    tray: 'empty',
    trayOverruled: false,
    seen: null,
    justRolled: false,
    justFlipped: false,
    sensesTiles: false,
    tapped: fullBox(setup.rules.tiles),
    switches: fullBox(setup.rules.tiles),
    unknown: NO_TILES,
    byHand: { tiles: NO_TILES, open: NO_TILES },
    flips: [],
    paused: false,
    handover: 'exact',
    missed: null,
    oneMoreToEnter: false,
    bound: NO_TILES,
    clockFrom: 0,
    voided: null,
    cocked: false,
    warning: null,
  };
}

/** All that an event does to the referee, whether it is new or read back from the journal. */
export function afterEvent(referee: Referee, event: GameEvent): Referee {
  switch (event.type) {
    case 'seen': {
      const { box, boot, roll, dice } = event;
      return { ...referee, seen: { box, boot, roll, dice } };
    }
    case 'left-box':
      return { ...referee, seen: null };
    case 'void': {
      const missed = event.missed ? { count: event.missed, entered: [] } : referee.missed;
      return { ...referee, missed, justRolled: false };
    }
    case 'lined-up':
      return { ...referee, handover: null };
    case 'bound':
      return { ...referee, bound: event.tiles, tapped: referee.tapped & ~event.tiles };
    case 'tapped':
      return { ...referee, tapped: event.open, handover: null, voided: null };
    case 'pause':
      return { ...referee, paused: event.paused, voided: null };
    case 'settled':
      return { ...referee, missed: null, voided: null, handover: referee.handover ?? 'legal' };
    case 'by-hand':
      return { ...referee, byHand: setByHand(referee, tileBit(event.tile), event.open) };
    case 'played-by':
      return changeHands(referee, event.players, event.by);
    case 'hinted':
      return { ...referee, hinted: true };
    case 'staged':
      return { ...referee, staged: true };
    default:
      return afterChange(referee, event);
  }
}

/** A turn that changes hands goes on from the game's position, whatever was begun on the box. */
function changeHands(referee: Referee, players: readonly number[], by: PlayedBy): Referee {
  const changed = Object.fromEntries(players.map((player) => [player, by]));
  const next = { ...referee, playedBy: { ...referee.playedBy, ...changed } };
  const { phase } = referee.timeline.game;
  if (phase.kind !== 'turn' || !players.includes(phase.player)) return next;
  const { tiles } = referee.byHand;
  const byHand = { tiles, open: phase.open & tiles };
  return { ...next, ...NOTHING_PENDING, handover: 'exact', tapped: phase.open, byHand };
}

const NOTHING_PENDING = {
  bound: NO_TILES,
  missed: null,
  oneMoreToEnter: false,
  voided: null,
  cocked: false,
} as const;

function afterChange(referee: Referee, event: GameEvent): Referee {
  const timeline = applyEvent(referee.timeline, event);
  const { rules, phase } = timeline.game;
  const revised = { ...referee, timeline, justRolled: event.type === 'roll', justFlipped: false };
  const was = sameTurnBefore(referee.timeline.game, timeline.game);
  const sameTiles = phase.kind === 'turn' && was?.open === phase.open;
  // A latecomer, or a correction further back, is no reason to disturb the move being made.
  if (sameTiles && String(was.dice) === String(phase.dice) && event.type !== 'set-tiles')
    return revised;

  const next = { ...revised, ...NOTHING_PENDING };
  if (was && event.type === 'roll') return { ...next, handover: null };
  if (was && event.type === 'move') {
    return { ...next, handover: null, tapped: referee.tapped & ~event.tiles };
  }
  // The player saw the dice better than the tray did, and may have shut tiles for them already.
  const { correction, dropped } = (event.type === 'undo' ? timeline.undone : timeline.done) ?? {};
  const rollCorrected =
    !!correction && 'dice' in correction && timeline.last?.index === correction.step;
  const handover = rollCorrected ? 'legal' : 'exact';
  if (phase.kind === 'over' || (rollCorrected && sameTiles)) return { ...next, handover };

  // Tiles that are set by hand have no switch to wait for.
  const noLongerFoul = rollCorrected && dropped?.type === 'foul' ? dropped.tiles : NO_TILES;
  const open = phase.kind === 'turn' ? phase.open & ~noLongerFoul : fullBox(rules.tiles);
  const { tiles } = referee.byHand;
  return { ...next, handover, tapped: open, byHand: { tiles, open: open & tiles } };
}

/** The turn as it stood before, if it is still the one being played. */
function sameTurnBefore({ phase, turns }: Game, after: Game): TurnPhase | null {
  if (phase.kind !== 'turn' || after.phase.kind !== 'turn') return null;
  // Only a latecomer's credits can come or go in the middle of a turn.
  const [from, to] =
    turns.length < after.turns.length ? [turns, after.turns] : [after.turns, turns];
  const noneTaken = !listTurns(to, from.length).some(wasTaken);
  return phase.player === after.phase.player && noneTaken ? phase : null;
}

function setByHand({ byHand }: Referee, tile: Tiles, open: boolean | null): Referee['byHand'] {
  return {
    tiles: open === null ? byHand.tiles & ~tile : byHand.tiles | tile,
    open: open ? byHand.open | tile : byHand.open & ~tile,
  };
}

/** The tiles that stand open on the box, as far as the game is concerned. */
export function openOnBox({ sensesTiles, tapped, switches, byHand, timeline }: Referee): Tiles {
  if (!sensesTiles) return tapped;
  return ((switches & ~byHand.tiles) | byHand.open) & fullBox(timeline.game.rules.tiles);
}

/** The tiles that are open on a box that matches the game, with no move begun. */
export function linedUpTiles({ timeline, bound }: Referee): Tiles {
  const { rules, phase } = timeline.game;
  return phase.kind === 'turn' ? phase.open & ~bound : fullBox(rules.tiles);
}

/** A tile that went down for this roll is out of sight, and a hand may be raising it again. */
export function flipIsHidden(referee: Referee): boolean {
  const hidden = referee.unknown & ~referee.byHand.tiles;
  return (hidden & linedUpTiles(referee) & ~openOnBox(referee)) !== NO_TILES;
}

/** Anybody could play like this, so nobody gains by leaving their turn to a computer. */
const STAND_IN: ComputerLevel = 'highest-first';

/** The computer that is to play, in its own seat or in a person's. */
export function computerUp(referee: Referee, game = referee.timeline.game): ComputerLevel | null {
  if (game.phase.kind === 'over') return null;
  const { player } = game.phase;
  const standIn = referee.playedBy[player] === 'computer' ? STAND_IN : null;
  return playerAt(game, player).computer ?? standIn;
}

/** Computers and phones take their turns on screen, and the box is not watched meanwhile. */
export function isOffTheBox(referee: Referee, game = referee.timeline.game): boolean {
  if (game.phase.kind === 'over') return false;
  return referee.playedBy[game.phase.player] === 'phone' || computerUp(referee, game) !== null;
}

/** Whether what happens on the box counts at present. */
export function isWatching(referee: Referee): boolean {
  const { contact, paused, timeline } = referee;
  const isOn = !paused && timeline.game.phase.kind !== 'over';
  return contact !== null && isOn && !isOffTheBox(referee);
}

/** The turn whose tiles are being judged, if there is one. */
export function judgedTurn(referee: Referee): TurnPhase | null {
  const { phase } = referee.timeline.game;
  return phase.kind === 'turn' && isWatching(referee) && !referee.missed ? phase : null;
}
