// The game, roll by roll, with every void roll and every change of mind.
import type { LogLine } from '../../../api/table-view.ts';
import { isNote, type Correction, type VoidReason } from '../../../core/game/events.ts';
import { playerAt } from '../../../core/game/game.ts';
import { listTiles } from '../../../core/game/tiles.ts';
import {
  correctedPlay,
  figureOf,
  isCorrectable,
  stepsOf,
  type Step,
  type Timeline,
} from '../../../core/game/timeline.ts';
import { joinWords, nameTiles } from '../../../core/game/words.ts';
import type { Change } from '../../../core/referee/judging.ts';
import { listHappenings, type Happening } from '../game-in-play.ts';
import { nameRevision } from './game.ts';
import { describeTurn } from './turn-words.ts';

type Words = Pick<LogLine, 'kind' | 'text'>;

const VOID_REASONS: Record<VoidReason, string> = {
  'tiles-wrong': 'the tiles were wrong',
  'move-unfinished': 'the move was unfinished',
  'dice-count': 'the wrong number of dice',
  'missed-rolls': 'rolls before it were missed',
};

/** At least `limit` lines if there are that many, latest first. Plays read as they now stand. */
export function latestLog(latest: Happening | null, limit: number): LogLine[] {
  const undone = undoneHappenings(listHappenings(latest));
  const steps = latest ? stepsOf(latest.after) : [];
  const lines: LogLine[] = [];
  for (let happening = latest; happening && lines.length < limit; happening = happening.previous) {
    const isUndone = undone.has(happening);
    const words = isUndone ? describe(happening) : describeAsItStands(happening, steps);
    lines.push(...linesFor(happening, words, isUndone).reverse());
  }
  return lines;
}

/** The happenings that have lines, first to last, each as it was at the time. */
export function wholeLog(latest: Happening | null): { happening: Happening; lines: LogLine[] }[] {
  const happenings = listHappenings(latest);
  const undone = undoneHappenings(happenings);
  return happenings
    .map((happening) => ({
      happening,
      lines: linesFor(happening, describe(happening), undone.has(happening)),
    }))
    .filter(({ lines }) => lines.length > 0);
}

function undoneHappenings(happenings: readonly Happening[]): Set<Happening> {
  const standing: Happening[] = [];
  const undone: Happening[] = [];
  for (const happening of happenings) {
    const { event } = happening;
    if (event.type === 'undo') undone.push(...standing.splice(-1));
    else if (event.type === 'redo') standing.push(...undone.splice(-1));
    else if (!isNote(event)) standing.push(happening);
  }
  return new Set(undone);
}

function linesFor({ event, after, count }: Happening, lines: Words[], undone: boolean): LogLine[] {
  const step = after.done?.step;
  const correctable = !undone && step?.play === event && isCorrectable(step.play);
  return lines.map((words, index) => ({
    ...words,
    id: `${count}.${index}`,
    undone,
    step: correctable && index === 0 ? step.index : null,
  }));
}

/** A correction changes the line of its play, and may change how that turn or a later one ended. */
function describeAsItStands(happening: Happening, steps: readonly Step[]): Words[] {
  const { event, before, after } = happening;
  if (event.type === 'correct') return describe(happening).slice(0, 1);
  const then = after.done?.step;
  const now = then?.play === event ? steps[then.index] : undefined;
  if (!then || !now) return describe(happening);

  const lines = describe({
    event: now.play,
    before: { ...before, game: now.before },
    after: { ...after, game: now.after },
  });
  if (now.play === then.play || !isCorrectable(then.play)) return lines;
  const note = ` (corrected from ${figureOf(then.play)})`;
  return lines.map((line, index) => (index === 0 ? { ...line, text: line.text + note } : line));
}

function describeCorrection(correction: Correction, before: Timeline): string {
  const wrong = stepsOf(before)[correction.step];
  const name = nameRevision(wrong && { step: wrong, corrected: null, below: null });
  return `${name ?? ''} is corrected to ${figureOf(correctedPlay(correction))}`;
}

/** What happened, then how any turn ended because of it. */
export function describe(change: Change): Words[] {
  const { event, before, after } = change;
  const words = describeEvent(change);
  const ended = event.type === 'redo' ? [] : after.game.turns.slice(before.game.turns.length);
  return [
    ...(words ? [words] : []),
    ...ended.map((turn): Words => ({ kind: 'turn', text: describeTurn(after.game, turn) })),
  ];
}

function describeEvent({ event, before, after }: Change): Words | null {
  const { game } = before;
  const name = game.phase.kind === 'over' ? '' : playerAt(game, game.phase.player).name;
  const byScorer = (text: string): Words => ({ kind: 'scorer', text });
  switch (event.type) {
    case 'roll': {
      const purpose = game.phase.kind === 'roll-off' ? ' to start' : '';
      return { kind: 'roll', text: `${name} rolls ${event.dice.join(' + ')}${purpose}` };
    }
    case 'move':
      return { kind: 'move', text: `${name} shuts ${nameTiles(event.tiles)}` };
    case 'foul':
      return { kind: 'void', text: `${name} leaves ${nameTiles(event.tiles)} down` };
    case 'void':
      return {
        kind: 'void',
        text: `${event.dice.join(' + ')} does not count: ${VOID_REASONS[event.reason]}`,
      };
    case 'set-tiles':
      return byScorer(
        `Tiles taken as they stand: ${joinWords(listTiles(event.open)) || 'none'} open`,
      );
    case 'score':
      return byScorer(`${name}’s score of ${event.score} is entered by hand`);
    case 'skip':
      return byScorer(`${name} will play later`);
    case 'join':
      return byScorer(`${playerAt(after.game, game.players.length).name} joins`);
    case 'leave':
      return byScorer(`${playerAt(game, event.player).name} leaves`);
    case 'abandon':
      return byScorer('The game is abandoned');
    case 'undo':
      return byScorer(`Undone: ${nameRevision(before.done) ?? ''}`);
    case 'redo':
      return byScorer(`Redone: ${nameRevision(after.done) ?? ''}`);
    case 'correct':
      return byScorer(describeCorrection(event, before));
    case 'by-hand':
      return byScorer(
        event.open === null
          ? `Tile ${event.tile} follows its switch again`
          : `Tile ${event.tile} is set ${event.open ? 'open' : 'shut'} by hand`,
      );
    case 'settled':
      return byScorer('The missed rolls are settled');
    case 'hinted':
      return byScorer('Hints are shown');
    case 'staged':
      return byScorer(
        `${event.how === 'set-up' ? 'Set up' : 'Same dice'}: it counts in no figures`,
      );
    case 'pause':
      return byScorer(event.paused ? 'Paused' : 'Resumed');
    case 'forfeit':
    case 'lined-up':
    case 'bound':
    case 'seen':
    case 'left-box':
      return null;
  }
}
