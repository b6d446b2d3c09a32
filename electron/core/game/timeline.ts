// Folds events into a game, keeping what undo, redo and corrections need.
import { isNote, type Correction, type GameEvent } from './events.ts';
import { playerAt, type Game } from './game.ts';
import { legalMoves } from './moves.ts';
import { applyPlay, startGame, type Play } from './play.ts';
import { Refusal } from './refusal.ts';
import type { Setup } from './setup.ts';
import { isSubset, listTiles, type Tiles } from './tiles.ts';

/** A play that stands, linked to those before it. */
export interface Step {
  readonly index: number;
  readonly play: Play;
  readonly before: Game;
  readonly after: Game;
  readonly previous: Step | null;
}

export type Correctable = Extract<Play, { type: 'roll' | 'score' }>;

/** One thing that can be undone: a play, or a correction with all that it changed. */
export interface Revision {
  readonly step: Step;
  /** The kind of play that was corrected, if this is a correction. */
  readonly corrected: Correctable['type'] | null;
  readonly below: Revision | null;
}

export interface Timeline {
  readonly start: Game;
  readonly game: Game;
  readonly done: Revision | null;
  /** The next to redo is last. */
  readonly undone: readonly Revision[];
}

export function startTimeline(setup: Setup): Timeline {
  const start = startGame(setup);
  return { start, game: start, done: null, undone: [] };
}

export function replay(setup: Setup, events: readonly GameEvent[]): Timeline {
  return events.reduce(applyEvent, startTimeline(setup));
}

export function applyEvent(timeline: Timeline, event: GameEvent): Timeline {
  if (isNote(event)) return timeline;
  const { done, undone } = timeline;
  switch (event.type) {
    case 'undo':
      if (!done) throw new Refusal('There is nothing to undo.');
      return at(timeline, done.below, [...undone, done]);
    case 'redo': {
      const next = undone.at(-1);
      if (!next) throw new Refusal('There is nothing to redo.');
      return at(timeline, next, undone.slice(0, -1));
    }
    case 'correct': {
      const step = correct(timeline, event);
      return at(timeline, { step, corrected: correctedPlay(event).type, below: done }, []);
    }
    default: {
      const step = addStep(done?.step ?? null, timeline.game, event);
      return at(timeline, { step, corrected: null, below: done }, []);
    }
  }
}

/** The plays that stand, first to last. */
export function stepsOf(timeline: Timeline): Step[] {
  const steps: Step[] = [];
  for (let step = timeline.done?.step ?? null; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

function at({ start }: Timeline, done: Revision | null, undone: readonly Revision[]): Timeline {
  return { start, game: done?.step.after ?? start, done, undone };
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

/** Changes one play and puts all that followed through the rules again. */
function correct(timeline: Timeline, correction: Correction): Step {
  const right = correctedPlay(correction);
  const [wrong, ...later] = stepsOf(timeline).slice(correction.step);
  if (wrong?.play.type !== right.type)
    throw new Refusal(`There is no such ${right.type} to correct.`);

  let step = addStep(wrong.previous, wrong.before, right);
  for (const { play, before } of later) {
    try {
      requireSameTurn(before, step.after);
      if (play.type === 'foul') requireNoNewMove(play.tiles, before, step.after);
      step = addStep(step, step.after, play);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(
        `What was played next does not fit ${figureOf(right)}. ${error.message} Undo back to that ${right.type}, correct it, and play on from there.`,
      );
    }
  }
  return step;
}

/** One player can have two turns running, so who is up does not settle it. */
function requireSameTurn(was: Game, now: Game): void {
  if (was.phase.kind === 'over') return;
  const { name } = playerAt(was, was.phase.player);
  if (now.phase.kind === 'over')
    throw new Refusal(`The game would be over, but ${name} played on.`);
  if (now.phase.player !== was.phase.player) {
    const due = playerAt(now, now.phase.player);
    throw new Refusal(`It would be ${due.name}’s turn, but ${name} played.`);
  }
  if (now.phase.kind !== was.phase.kind || now.turns.length !== was.turns.length) {
    throw new Refusal('It would fall in another turn.');
  }
}

/** A tile that goes down after a whole move is no foul, and the order of the flips is not kept. */
function requireNoNewMove(flipped: Tiles, was: Game, now: Game): void {
  const before = movesDue(was);
  const move = movesDue(now).find((one) => isSubset(one, flipped) && !before.includes(one));
  if (move) throw new Refusal(`Shutting ${listTiles(move).join(' + ')} would be a legal move.`);
}

function movesDue({ rules, phase }: Game): Tiles[] {
  return phase.kind === 'turn' && phase.dice ? legalMoves(rules, phase.open, phase.dice) : [];
}
