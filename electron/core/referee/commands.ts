// What the scorer can tell the referee. A command overrides whatever the box reports.
import type { Dice } from '../game/dice.ts';
import type { Amendment, Note } from '../game/events.ts';
import type { Game } from '../game/game.ts';
import type { Play } from '../game/play.ts';
import { Refusal } from '../game/refusal.ts';
import { tileBit, type Tiles } from '../game/tiles.ts';
import type { Judging } from './judging.ts';
import {
  enterMissedRoll,
  explainsTiles,
  mayHaveSleptThroughRoll,
  settleMissedRolls,
} from './missed-rolls.ts';
import { judgeRoll } from './rolls.ts';
import {
  computerUp,
  isOffTheBox,
  judgedTurn,
  linedUpTiles,
  openOnBox,
  type Referee,
} from './state.ts';
import { currentVerdict, isTileWarning, verdictOn } from './verdict.ts';

export type RefereeCommand =
  | Amendment
  | { readonly type: 'typed-roll'; readonly dice: Dice }
  | { readonly type: 'not-a-roll' }
  /** Take the tiles as they stand. */
  | { readonly type: 'accept' }
  /** Forget the missed rolls, and have the tiles put back. */
  | { readonly type: 'put-back' }
  /** Those typed so far are all the missed rolls that should count. */
  | { readonly type: 'all-entered' }
  /** Forget the missed rolls typed so far, to type them afresh. */
  | { readonly type: 'retype-missed' }
  | { readonly type: 'pause'; readonly paused: boolean }
  | { readonly type: 'by-hand'; readonly tile: number; readonly open: boolean | null }
  /** On a box with no switches: a tile was flipped, or they all stand as the game has them. */
  | { readonly type: 'tap'; readonly tile: number }
  | { readonly type: 'line-up' }
  | Extract<Note, { type: 'hinted' | 'staged' | 'left-box' | 'played-by' }>
  /** A play that the box has no part in: a forfeit, a latecomer, a computer's or a phone's move. */
  | { readonly type: 'play'; readonly play: Play };

const NO_BOX = 'Nothing can be read from the box just now. Mend that, or score the rest by hand.';

export function applyCommand(judging: Judging, command: RefereeCommand): void {
  const { timeline, missed } = judging.referee;
  switch (command.type) {
    case 'undo':
    case 'redo':
      // Stopping inside a computer's turn would only have it play on from there.
      do judging.record(command);
      while (computerUp(judging.referee) && canStep(judging.referee, command.type));
      break;
    case 'correct':
    case 'hinted':
    case 'staged':
    case 'left-box':
    case 'played-by':
      judging.record(command);
      break;
    case 'typed-roll':
      requireBox(judging.referee);
      if (missed) enterMissedRoll(judging, missed, command.dice);
      else typeRoll(judging, command.dice);
      break;
    case 'all-entered':
      if (!missed?.entered.length) throw new Refusal('No missed rolls have been entered.');
      settleMissedRolls(judging, missed.entered);
      break;
    case 'not-a-roll':
      if (!canTakeRollBack(judging.referee)) {
        throw new Refusal('There is no roll to take back. To go further back, use undo.');
      }
      judging.record({ type: 'undo' });
      break;
    case 'accept':
      accept(judging);
      break;
    case 'put-back':
      if (!missed) throw new Refusal('No rolls were missed, so there is nothing to put back.');
      judging.record({ type: 'settled' });
      break;
    case 'retype-missed':
      judging.update({ missed: missed && { ...missed, entered: [] } });
      break;
    case 'pause':
      setPaused(judging, command.paused);
      break;
    case 'tap':
      tap(judging, judging.referee.tapped ^ tileOf(timeline.game, command.tile));
      break;
    case 'line-up':
      tap(judging, linedUpTiles(judging.referee));
      break;
    case 'by-hand':
      tileOf(timeline.game, command.tile);
      judging.record(command);
      judging.update({ voided: null });
      break;
    case 'play':
      makePlay(judging, command.play);
      break;
  }
}

function tileOf({ rules }: Game, tile: number): Tiles {
  if (tile > rules.tiles) throw new Refusal(`This game has no tile ${tile}.`);
  return tileBit(tile);
}

function tap(judging: Judging, open: Tiles): void {
  const { referee } = judging;
  if (referee.sensesTiles) throw new Refusal('Only hands can move the tiles of a wired box.');
  if (judgedTurn(referee) && open !== referee.tapped) judging.record({ type: 'tapped', open });
}

function canStep({ timeline }: Referee, direction: 'undo' | 'redo'): boolean {
  return (direction === 'undo' ? timeline.done : timeline.undone) !== null;
}

export function canTakeRollBack(referee: Referee): boolean {
  const { last } = referee.timeline;
  return referee.justRolled && last !== null && !isOffTheBox(referee, last.before);
}

function typeRoll(judging: Judging, dice: Dice): void {
  if (judging.referee.tray === 'moving') judging.update({ tray: 'still', trayOverruled: true });
  const { referee } = judging;
  const playedAlready =
    isTileWarning(currentVerdict(referee)) &&
    mayHaveSleptThroughRoll(referee) &&
    explainsTiles(referee, dice);
  if (playedAlready) settleMissedRolls(judging, [dice]);
  else judgeRoll(judging, dice);
}

function setPaused(judging: Judging, paused: boolean): void {
  if (paused === judging.referee.paused) return;
  // Only a reading can tell which rolls were made in the pause.
  if (!paused && !judging.referee.contact) throw new Refusal(NO_BOX);
  judging.record({ type: 'pause', paused });
  judging.update({ clockFrom: judging.now });
}

function requireBox(referee: Referee): void {
  const { contact, paused, timeline } = referee;
  if (timeline.game.phase.kind === 'over') throw new Refusal('The game is over.');
  if (paused) throw new Refusal('The game is paused. Resume it first.');
  if (computerUp(referee)) throw new Refusal('A computer player is up, and rolls on screen.');
  if (isOffTheBox(referee)) throw new Refusal('This turn is being played on a phone.');
  if (!contact) {
    throw new Refusal(NO_BOX);
  }
}

function makePlay(judging: Judging, play: Play): void {
  const { timeline, missed } = judging.referee;
  const { phase } = timeline.game;
  const endsTurn =
    phase.kind === 'turn' &&
    (play.type === 'forfeit' || (play.type === 'leave' && play.player === phase.player));
  if (endsTurn && !missed && !isOffTheBox(judging.referee)) {
    // A whole move that lies on the box counts, even though no roll came to make it final.
    const verdict = verdictOn(judging.referee, phase);
    if (verdict.kind === 'whole') {
      judging.record({ type: 'move', tiles: verdict.move });
      if (verdict.move === phase.open) return;
    }
  }
  judging.record(play);
}

function accept(judging: Judging): void {
  requireBox(judging.referee);
  const { timeline, missed } = judging.referee;
  const { phase } = timeline.game;
  const open = openOnBox(judging.referee);
  if (missed) judging.record({ type: 'settled' });
  if (phase.kind !== 'turn' || (open === phase.open && !(missed && phase.dice))) {
    if (!missed) throw new Refusal('The tiles already stand as the game has them.');
    return;
  }
  const verdict = verdictOn({ ...judging.referee, handover: null }, phase);
  const isMove = verdict.kind === 'whole' && (phase.open & ~verdict.move) === open;
  judging.record(isMove ? { type: 'move', tiles: verdict.move } : { type: 'set-tiles', open });
}
