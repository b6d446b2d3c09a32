// Folds events into a game, keeping what undo, redo and corrections need.
import { isNote, type Correction, type GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { layoutOf, moveLabel } from './layout.ts';
import { applyPlay, startGame, type Play } from './play.ts';
import { isRaising, movesDue } from './position.ts';
import { Refusal } from './refusal.ts';
import type { Setup } from './setup.ts';
import { isSubset, type Tiles } from './tiles.ts';

/** A play that stands, linked to those before it. */
export interface Step {
  readonly index: number;
  readonly play: Play;
  readonly before: Game;
  readonly after: Game;
  readonly previous: Step | null;
}

type Correctable = Extract<Play, { type: 'roll' | 'score' }>;

/** One thing that can be undone: a play, or a correction with all that it changed. */
export interface Revision {
  /** The play that was made, or the one that was corrected, and the game that it was made in. */
  readonly play: Play;
  readonly before: Game;
  readonly correction: Correction | null;
  /** The wrong flip that the correction turned into a move. */
  readonly dropped?: Play;
  readonly below: Revision | null;
}

/** Only the plays that stand keep their steps. Undoing a correction plays them through again. */
export interface Timeline {
  readonly start: Game;
  readonly game: Game;
  readonly last: Step | null;
  /** Two stacks: the next to undo, and the next to redo. */
  readonly done: Revision | null;
  readonly undone: Revision | null;
}

/** What one event did. */
export interface Change {
  readonly event: GameEvent;
  readonly before: Timeline;
  readonly after: Timeline;
}

/** A correction is sound in itself, but what followed could not have happened after it. */
export class LaterPlayMisfit extends Refusal {}

export function startTimeline(setup: Setup): Timeline {
  const start = startGame(setup);
  return { start, game: start, last: null, done: null, undone: null };
}

export function replay(setup: Setup, events: readonly GameEvent[]): Timeline {
  return events.reduce(applyEvent, startTimeline(setup));
}

export function* changesOf(setup: Setup, events: readonly GameEvent[]): Generator<Change> {
  let before = startTimeline(setup);
  for (const event of events) {
    const after = applyEvent(before, event);
    yield { event, before, after };
    before = after;
  }
}

export function applyEvent(timeline: Timeline, event: GameEvent): Timeline {
  if (isNote(event)) return timeline;
  if (event.type === 'undo') return undo(timeline);
  if (event.type !== 'redo') return revise(timeline, event, null);
  const { undone } = timeline;
  if (!undone) throw new Refusal('There is nothing to redo.');
  return revise(timeline, undone.correction ?? undone.play, undone.below);
}

/** The plays that stand, first to last. */
export function stepsOf({ last }: Timeline, from = 0): Step[] {
  const steps: Step[] = [];
  for (let step = last; step && step.index >= from; step = step.previous) steps.push(step);
  return steps.reverse();
}

function revise(timeline: Timeline, change: Play | Correction, undone: Revision | null): Timeline {
  const { game, last, done: below } = timeline;
  if (change.type !== 'correct') {
    const done = { play: change, before: game, correction: null, below };
    return at(timeline, addStep(last, game, change), done, undone);
  }
  const right = correctedPlay(change);
  const [wrong, ...later] = stepsOf(timeline, change.step);
  if (wrong?.play.type !== right.type) {
    throw new Refusal(`There is no such ${right.type} to correct.`);
  }
  const step = addStep(wrong.previous, wrong.before, right);
  const dropped = later.length === 1 ? flipMadeLegal(later[0], step.after) : undefined;
  const done = { play: wrong.play, before: wrong.before, correction: change, dropped, below };
  return at(timeline, dropped ? step : playOn(step, later, right), done, undone);
}

function undo(timeline: Timeline): Timeline {
  const { done, last } = timeline;
  if (!done || !last) throw new Refusal('There is nothing to undo.');
  const undone = { ...done, below: timeline.undone };
  if (!done.correction) return at(timeline, last.previous, done.below, undone);
  const [corrected = last, ...later] = stepsOf(timeline, done.correction.step);
  const plays = done.dropped ? [done.dropped] : later.map(({ play }) => play);
  const restored = plays.reduce(
    (step, play) => addStep(step, step.after, play),
    addStep(corrected.previous, corrected.before, done.play),
  );
  return at(timeline, restored, done.below, undone);
}

function at(
  { start }: Timeline,
  last: Step | null,
  done: Revision | null,
  undone: Revision | null,
): Timeline {
  return { start, game: last?.after ?? start, last, done, undone };
}

function addStep(previous: Step | null, before: Game, play: Play): Step {
  const index = previous ? previous.index + 1 : 0;
  return { index, play, before, after: applyPlay(before, play), previous };
}

export function isCorrectable(play: Play): play is Correctable {
  return play.type === 'roll' || play.type === 'score';
}

export function correctedPlay(correction: Correction): Correctable {
  return 'dice' in correction
    ? { type: 'roll', dice: correction.dice }
    : { type: 'score', score: correction.score };
}

/** "3 + 5", or "14". */
export function figureOf(play: Correctable): string {
  return play.type === 'roll' ? play.dice.join(' + ') : String(play.score);
}

/** Puts all that followed a corrected play through the rules again. */
function playOn(corrected: Step, later: readonly Step[], right: Correctable): Step {
  let step = corrected;
  for (const { play, before } of later) {
    try {
      requireSameTurn(before, step.after);
      if (play.type === 'foul') requireNoNewMove(play.tiles, before, step.after);
      step = addStep(step, step.after, play);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new LaterPlayMisfit(
        `What was played next does not fit ${figureOf(right)}. ${error.message} Undo back to that ${right.type}, correct it, and play on from there.`,
      );
    }
  }
  return step;
}

/** One player can have two turns in a row, so the number of turns is compared too. */
function requireSameTurn(was: Game, now: Game): void {
  if (was.phase.kind === 'over') return;
  if (now.phase.kind === 'over') throw new Refusal('The game would be over, but play went on.');
  if (now.phase.player !== was.phase.player) {
    throw new Refusal('It would fall in another player’s turn.');
  }
  if (now.phase.kind !== was.phase.kind || now.turns.length !== was.turns.length) {
    throw new Refusal('It would fall in another turn.');
  }
}

/** Under touch-move, a misread roll can make a legal flip a foul. Correcting it drops the foul. */
function flipMadeLegal(step: Step | undefined, now: Game): Play | undefined {
  if (step?.play.type !== 'foul') return undefined;
  const { tiles } = step.play;
  return movesDue(now).some((move) => isSubset(tiles, move)) ? step.play : undefined;
}

/** The order of flips is not stored, so if some of them now make a move, they may have come first. */
function requireNoNewMove(flipped: Tiles, was: Game, now: Game): void {
  const before = movesDue(was);
  const move = movesDue(now).find((one) => isSubset(one, flipped) && !before.includes(one));
  if (!move) return;
  const verb = isRaising(now) ? 'Raising' : 'Shutting';
  throw new Refusal(`${verb} ${moveLabel(layoutOf(now.rules), move)} would be a legal move.`);
}
