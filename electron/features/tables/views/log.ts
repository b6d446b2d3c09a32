// The game, roll by roll, with every void roll and every change of mind.
import type { LogLine } from '../../../api/table-view.ts';
import { isNote, type PlayedBy, type VoidReason } from '../../../core/game/events.ts';
import type { Game } from '../../../core/game/game.ts';
import { layoutOf, tileLabel, tileNames } from '../../../core/game/layout.ts';
import { modeOf } from '../../../core/game/modes/mode.ts';
import type { NameOf } from '../../../core/game/players.ts';
import { isRaising } from '../../../core/game/position.ts';
import { listTiles, type Tiles } from '../../../core/game/tiles.ts';
import { correctedPlay, figureOf, isCorrectable, type Step } from '../../../core/game/timeline.ts';
import { listTurns } from '../../../core/game/turn-list.ts';
import { joinWords } from '../../../core/game/words.ts';
import { rollName } from '../../../core/referee/reading.ts';
import type { GameChange, GameInPlay, GameHistory, RecordedEvent } from '../game-in-play.ts';
import { nameRevision } from './game.ts';
import { nameAt, nameUp } from './names.ts';
import { describeTurn } from './turn-words.ts';

type Words = Pick<LogLine, 'kind' | 'text'>;

const VOID_REASONS: Record<VoidReason, string> = {
  'tiles-wrong': 'the tiles were wrong',
  'move-unfinished': 'the move was unfinished',
  'dice-count': 'the wrong number of dice',
  'missed-rolls': 'rolls before it were missed',
};

const PLAYED_BY: Record<PlayedBy, string> = {
  table: 'At the table:',
  phone: 'By phone:',
  computer: 'A computer plays for',
};

/** An event that has lines, and what has become of it since. */
interface LoggedEvent {
  readonly recorded: RecordedEvent;
  readonly undone: boolean;
  /** The step that it made, as that stands after any correction. */
  readonly step: Step | null;
}

/** Latest first. It looks at no more of a long game than is taken. */
export function* loggedEvents({ latest, lastStep }: GameHistory): Generator<LoggedEvent> {
  let step = lastStep;
  let undos = 0;
  for (let recorded = latest; recorded; recorded = recorded.previous) {
    const { event, last } = recorded;
    if (event.type === 'undo' || event.type === 'redo' || isNote(event)) {
      if (!isNote(event)) undos += event.type === 'undo' ? 1 : -1;
      yield { recorded, undone: false, step: null };
    } else if (undos > 0) {
      undos--;
      yield { recorded, undone: true, step: null };
    } else if (event.type === 'correct') {
      yield { recorded, undone: false, step: null };
    } else {
      while (step && last && step.index > last.index) step = step.previous;
      // A wrong flip is gone if a correction has made it legal.
      const stands = step?.index === last?.index && (event.type !== 'foul' || step?.play === event);
      yield { recorded, undone: !stands, step: stands ? step : null };
    }
  }
}

/** At least `limit` lines if there are that many, latest first. Plays read as they now stand. */
export function latestLog(
  { latest, referee }: GameInPlay,
  nameOf: NameOf,
  limit: number,
): LogLine[] {
  const lines: LogLine[] = [];
  for (const logged of loggedEvents({ latest, lastStep: referee.timeline.last })) {
    if (lines.length >= limit) break;
    const { recorded, undone, step } = logged;
    const correctable = step && isCorrectable(step.play) ? step.index : null;
    const own = describeAsItStands(logged, nameOf).map((words, index) => ({
      ...words,
      id: `${recorded.count}.${index}`,
      undone,
      step: index === 0 ? correctable : null,
      ...(index === 0 && reportedAs(recorded)),
    }));
    lines.push(...own.reverse());
  }
  return lines;
}

/** A roll that a box reported follows a `seen` of the same judgement. A typed one does not. */
function reportedAs({ event, at, previous }: RecordedEvent): Pick<LogLine, 'reported'> {
  if (event.type !== 'roll' && event.type !== 'void') return {};
  for (let earlier = previous; earlier?.at === at; earlier = earlier.previous) {
    const { event: seen } = earlier;
    if (seen.type === 'roll' || seen.type === 'void') break;
    if (seen.type === 'seen') return { reported: rollName(seen.boot, seen.roll) };
  }
  return {};
}

/** A correction changes the line of its play, and may change how that turn or a later one ended. */
function describeAsItStands({ recorded, undone, step }: LoggedEvent, nameOf: NameOf): Words[] {
  const { event } = recorded;
  if (!step)
    return describe(recorded, nameOf).slice(0, event.type === 'correct' && !undone ? 1 : undefined);
  const lines = describe(
    { ...recorded, event: step.play, before: step.before, after: step.after },
    nameOf,
  );
  if (step.play === event || (event.type !== 'roll' && event.type !== 'score')) return lines;
  const note = ` (corrected from ${figureOf(event)})`;
  return lines.map((line, index) => (index === 0 ? { ...line, text: line.text + note } : line));
}

/** What happened, then how any turn ended because of it. */
export function describe(change: GameChange, nameOf: NameOf): Words[] {
  const { event, before, after } = change;
  const words = describeEvent(change, nameOf);
  const ended = event.type === 'redo' ? [] : listTurns(after.turns, before.turns.length);
  return [
    ...(words ? [words] : []),
    ...ended.map((turn): Words => ({ kind: 'turn', text: describeTurn(after, turn, nameOf) })),
  ];
}

function describeEvent({ event, before: game, amended }: GameChange, nameOf: NameOf): Words | null {
  const name = nameUp(game, nameOf);
  const layout = layoutOf(game.rules);
  const raising = isRaising(game);
  const byScorer = (text: string): Words => ({ kind: 'scorer', text });
  switch (event.type) {
    case 'roll': {
      const purpose = game.phase.kind === 'roll-off' ? ' to start' : '';
      return { kind: 'roll', text: `${name} rolls ${event.dice.join(' + ')}${purpose}` };
    }
    case 'move':
      return {
        kind: 'move',
        text: `${name} ${raising ? 'raises' : 'shuts'} ${tileNames(layout, event.tiles)}`,
      };
    case 'foul':
      return {
        kind: 'void',
        text: `${name} leaves ${tileNames(layout, event.tiles)} ${raising ? 'up' : 'down'}`,
      };
    case 'void':
      return {
        kind: 'void',
        text: `${event.dice.join(' + ')} does not count: ${VOID_REASONS[event.reason]}`,
      };
    case 'set-tiles': {
      const whose =
        event.player === undefined ? 'Tiles' : `${nameAt(game, event.player, nameOf)}’s tiles`;
      return byScorer(`${whose} taken as they stand: ${openWords(game, event.open)}`);
    }
    case 'score':
      if (event.open !== undefined && modeOf(game.rules).opposed) {
        return byScorer(`${name} leaves ${openWords(game, event.open)}`);
      }
      if (event.open) return byScorer(`${name} is left with ${tileNames(layout, event.open)}`);
      return byScorer(`${name}’s score of ${event.score} is entered by hand`);
    case 'skip':
      return byScorer(`${name} will play later`);
    case 'join':
      return byScorer(`${nameOf(event.id)} joins`);
    case 'leave':
      return byScorer(`${nameAt(game, event.player, nameOf)} leaves`);
    case 'abandon':
      return byScorer('The game is abandoned');
    case 'undo':
      return byScorer(`Undone: ${amended ? nameRevision(amended, nameOf) : ''}`);
    case 'redo':
      return byScorer(`Redone: ${amended ? nameRevision(amended, nameOf) : ''}`);
    case 'correct': {
      const wrong = amended ? nameRevision({ ...amended, correction: null }, nameOf) : '';
      return byScorer(`${wrong} is corrected to ${figureOf(correctedPlay(event))}`);
    }
    case 'by-hand': {
      const tile = `Tile ${tileLabel(layout, event.tile)}${event.side ? ` on side ${event.side + 1}` : ''}`;
      if (event.open === null) return byScorer(`${tile} follows its switch again`);
      return byScorer(`${tile} is set ${event.open ? 'open' : 'shut'} by hand`);
    }
    case 'settled':
      return byScorer('The missed rolls are settled');
    case 'played-by': {
      const names = joinWords(event.players.map((player) => nameAt(game, player, nameOf)));
      // Most games on phones begin with this line, and a replay marks only what is unusual.
      return {
        kind: event.by === 'phone' ? 'move' : 'scorer',
        text: `${PLAYED_BY[event.by]} ${names}`,
      };
    }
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
    case 'tapped':
    case 'sides':
    case 'bound':
    case 'seen':
    case 'left-box':
      return null;
  }
}

/** "2 and 5 open". */
function openWords({ rules }: Game, open: Tiles): string {
  const layout = layoutOf(rules);
  return `${joinWords(listTiles(open).map((tile) => tileLabel(layout, tile))) || 'none'} open`;
}
