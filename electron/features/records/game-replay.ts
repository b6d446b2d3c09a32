// A stored game as steps: one for each event that has a line in the log.
import {
  LOG_PAGE_STEPS,
  type LogEntry,
  type Replay,
  type ReplayFrame,
} from '../../api/records-view.ts';
import type { DiceView, LogLine, TilesView } from '../../api/table-view.ts';
import { listTiles, NO_TILES } from '../../core/game/tiles.ts';
import { startTimeline } from '../../core/game/timeline.ts';
import type { GameResult, StoredGame } from '../../database/queries.ts';
import { sittingOf, type Happening } from '../tables/game-in-play.ts';
import { lastDice, positionOf } from '../tables/views/board.ts';
import { wholeLog } from '../tables/views/log.ts';
import { sheetView } from '../tables/views/sheet.ts';
import { withResult } from './stored-result.ts';

/** The opening step has no event. */
type Change = Pick<Happening, 'before' | 'after' | 'at'> & Partial<Pick<Happening, 'event'>>;

interface Step {
  readonly change: Change;
  readonly entry: LogEntry;
}

export class Reel {
  readonly #steps: [Step, ...Step[]];
  readonly #result: GameResult | null;

  constructor(stored: StoredGame, result: GameResult | null) {
    this.#result = result;
    this.#steps = [openingStep(stored)];
    for (const { happening: change, lines } of wholeLog(sittingOf(stored).latest)) {
      const entry = {
        step: this.#steps.length,
        lines: lines.map(({ text, kind }) => ({ text, kind })),
        undone: lines.some(({ undone }) => undone),
      };
      this.#steps.push({ change, entry });
    }
  }

  overview(): Replay {
    const stepsWith = (...kinds: LogLine['kind'][]): number[] =>
      this.#steps
        .filter(({ change, entry }) => change.event && hasKind(entry, kinds))
        .map(({ entry }) => entry.step);
    return {
      lastStep: this.#steps.length - 1,
      turnEnds: stepsWith('turn'),
      incidents: stepsWith('void', 'scorer'),
    };
  }

  frame(step: number): ReplayFrame {
    const lastStep = this.#steps.length - 1;
    const { change, entry } = this.#steps[Math.min(step, lastStep)] ?? this.#steps[0];
    const { game } = change.after;
    const result = step >= lastStep ? this.#result : null;
    return {
      ...entry,
      at: change.at,
      tiles: tilesAt(change),
      dice: diceAt(change),
      sheet: sheetView(result ? withResult(game, result) : game),
    };
  }

  logPage(page: number): LogEntry[] {
    const first = page * LOG_PAGE_STEPS;
    return this.#steps.slice(first, first + LOG_PAGE_STEPS).map(({ entry }) => entry);
  }
}

function openingStep({ game }: StoredGame): Step {
  const start = startTimeline(game.setup);
  return {
    change: { before: start, after: start, at: game.startedAt },
    entry: { step: 0, lines: [{ text: 'The game begins', kind: 'scorer' }], undone: false },
  };
}

function hasKind({ lines }: LogEntry, kinds: LogLine['kind'][]): boolean {
  return lines.some(({ kind }) => kinds.includes(kind));
}

/** A step that ends a turn shows the tiles that were scored, and not yet the next player's. */
function tilesAt({ event, before, after }: Change): TilesView {
  const ended = after.game.turns[before.game.turns.length];
  const position = ended ? (ended.open ?? positionOf(before.game)) : positionOf(after.game);
  const flipped = event?.type === 'move' || event?.type === 'foul' ? event.tiles : NO_TILES;
  return {
    tileCount: after.game.rules.tiles,
    open: listTiles(position & ~flipped),
    chosen: listTiles(flipped),
    raise: [],
    shut: [],
    byHand: [],
  };
}

function diceAt({ event, before, after }: Change): DiceView {
  if (event?.type === 'void') return { state: 'void', faces: event.dice };
  if (event?.type === 'correct' && 'dice' in event) return { state: 'counted', faces: event.dice };
  return lastDice(event?.type === 'move' || event?.type === 'foul' ? before : after);
}
