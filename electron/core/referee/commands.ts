// The scorer has the last word.
import type { Dice } from '../game/dice.ts';
import type { Amendment, Note } from '../game/events.ts';
import { playerAt } from '../game/game.ts';
import type { Play } from '../game/play.ts';
import { Refusal } from '../game/refusal.ts';
import { tidyName } from '../game/setup.ts';
import {
  enterMissedRoll,
  explainsTiles,
  mayHaveSleptThroughRoll,
  settleMissedRolls,
} from './missed-rolls.ts';
import { judgeRoll } from './rolls.ts';
import type { Ruling } from './judging.ts';
import { computerIsUp, woodOf, type Referee } from './state.ts';
import { currentVerdict, isTileWarning, verdictOn } from './verdict.ts';

export type Command =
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
  | Extract<Note, { type: 'hinted' | 'staged' }>
  /** A play that the wood has no part in: a forfeit, a latecomer, a computer's move. */
  | { readonly type: 'play'; readonly play: Play };

const NO_BOX = 'The box is not connected. Plug it in, or score the rest by hand.';

export function obey(ruling: Ruling, command: Command): void {
  const { timeline, missed } = ruling.referee;
  switch (command.type) {
    case 'undo':
    case 'redo':
      // Stopping inside a computer's turn would only have it play on from there.
      do ruling.record(command);
      while (computerIsUp(ruling.referee.timeline.game) && canStep(ruling.referee, command.type));
      break;
    case 'correct':
    case 'hinted':
    case 'staged':
      ruling.record(command);
      break;
    case 'typed-roll':
      requireBox(ruling.referee);
      if (missed) enterMissedRoll(ruling, missed, command.dice);
      else typeRoll(ruling, command.dice);
      break;
    case 'all-entered':
      if (!missed?.entered.length) throw new Refusal('No missed rolls have been entered.');
      settleMissedRolls(ruling, missed.entered);
      break;
    case 'not-a-roll':
      if (!canTakeRollBack(ruling.referee)) {
        throw new Refusal('There is no roll to take back. To go further back, use undo.');
      }
      ruling.record({ type: 'undo' });
      break;
    case 'accept':
      accept(ruling);
      break;
    case 'put-back':
      if (!missed) throw new Refusal('No rolls were missed, so there is nothing to put back.');
      ruling.record({ type: 'settled' });
      break;
    case 'retype-missed':
      ruling.update({ missed: missed && { ...missed, entered: [] } });
      break;
    case 'pause':
      setPaused(ruling, command.paused);
      break;
    case 'by-hand':
      if (command.tile > timeline.game.rules.tiles) {
        throw new Refusal(`This game has no tile ${command.tile}.`);
      }
      ruling.record(command);
      ruling.update({ voided: null });
      break;
    case 'play':
      makePlay(ruling, command.play);
      break;
  }
}

function canStep({ timeline }: Referee, direction: 'undo' | 'redo'): boolean {
  return direction === 'undo' ? timeline.done !== null : timeline.undone.length > 0;
}

export function canTakeRollBack({ justRolled, timeline: { done } }: Referee): boolean {
  return justRolled && done !== null && !computerIsUp(done.step.before);
}

function typeRoll(ruling: Ruling, dice: Dice): void {
  if (ruling.referee.tray === 'moving') ruling.update({ tray: 'still', trayOverruled: true });
  const { referee } = ruling;
  const playedAlready =
    isTileWarning(currentVerdict(referee)) &&
    mayHaveSleptThroughRoll(referee) &&
    explainsTiles(referee, dice);
  if (playedAlready) settleMissedRolls(ruling, [dice]);
  else judgeRoll(ruling, dice);
}

function setPaused(ruling: Ruling, paused: boolean): void {
  if (paused === ruling.referee.paused) return;
  // Only a reading can tell which rolls were made in the pause.
  if (!paused && !ruling.referee.contact) throw new Refusal(NO_BOX);
  ruling.record({ type: 'pause', paused });
  ruling.update({ clockFrom: ruling.now });
}

function requireBox({ contact, paused, timeline: { game } }: Referee): void {
  if (game.phase.kind === 'over') throw new Refusal('The game is over.');
  if (paused) throw new Refusal('The game is paused. Resume it first.');
  if (computerIsUp(game)) {
    throw new Refusal(`${playerAt(game, game.phase.player).name} rolls on screen.`);
  }
  if (!contact) {
    throw new Refusal(NO_BOX);
  }
}

function makePlay(ruling: Ruling, play: Play): void {
  const { timeline, missed } = ruling.referee;
  const { phase } = timeline.game;
  if (play.type === 'forfeit' && phase.kind === 'turn' && !missed && !computerIsUp(timeline.game)) {
    // A whole move that lies on the wood counts, even though no roll came to make it final.
    const verdict = verdictOn(ruling.referee, phase);
    if (verdict.kind === 'whole') {
      ruling.record({ type: 'move', tiles: verdict.move });
      if (verdict.move === phase.open) return;
    }
  }
  ruling.record(play.type === 'join' ? { type: 'join', name: tidyName(play.name) } : play);
}

function accept(ruling: Ruling): void {
  requireBox(ruling.referee);
  const { timeline, missed } = ruling.referee;
  const { phase } = timeline.game;
  const open = woodOf(ruling.referee);
  if (missed) ruling.record({ type: 'settled' });
  if (phase.kind !== 'turn' || (open === phase.open && !(missed && phase.dice))) {
    if (!missed) throw new Refusal('The tiles already stand as the game has them.');
    return;
  }
  const verdict = verdictOn({ ...ruling.referee, handover: null }, phase);
  const isMove = verdict.kind === 'whole' && (phase.open & ~verdict.move) === open;
  ruling.record(isMove ? { type: 'move', tiles: verdict.move } : { type: 'set-tiles', open });
}
