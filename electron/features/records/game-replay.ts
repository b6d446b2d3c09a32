// A stored game as steps: one for each event that has a line in the log.
import {
  LOG_PAGE_STEPS,
  type LogEntry,
  type Replay,
  type ReplayFrame,
} from '../../api/records-view.ts';
import type { DiceView, LogLine, SheetView } from '../../api/table-view.ts';
import type { Correction } from '../../core/game/events.ts';
import type { Game } from '../../core/game/game.ts';
import { startGame } from '../../core/game/play.ts';
import { namesFrom, type NameOf } from '../../core/game/players.ts';
import type { GameResult } from '../../core/game/result.ts';
import type { StoredGame } from '../../core/game/stored-game.ts';
import { isCorrectable, type Step } from '../../core/game/timeline.ts';
import { historyOf, type RecordedEvent } from '../tables/game-in-play.ts';
import { lastDice } from '../tables/views/board.ts';
import { describe, loggedEvents } from '../tables/views/log.ts';
import { sheetView } from '../tables/views/sheet.ts';
import { chairsOf, tilesAt, type Chairs } from './replay-tiles.ts';

/** The opening step has no event. */
type Shown = Pick<RecordedEvent, 'before' | 'after' | 'last' | 'at'> &
  Partial<Pick<RecordedEvent, 'event'>>;

interface ShownStep {
  readonly change: Shown;
  readonly entry: LogEntry;
}

export class GameReplay {
  readonly #steps: [ShownStep, ...ShownStep[]];
  readonly #result: GameResult | null;
  readonly #nameOf: NameOf;
  readonly #chairs: Chairs;

  constructor(stored: StoredGame, result: GameResult | null) {
    this.#result = result;
    this.#nameOf = namesFrom(stored.players);
    this.#chairs = chairsOf(stored);
    this.#steps = [openingStep(stored)];
    const logged = [...loggedEvents(historyOf(stored))].reverse();
    for (const { recorded: change, undone, step } of logged) {
      const lines = describe(change, this.#nameOf);
      const entry = {
        step: this.#steps.length,
        lines,
        undone,
        correction: step && correctionOf(step),
      };
      if (lines.length > 0) this.#steps.push({ change, entry });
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
    const result = step >= lastStep ? this.#result : null;
    return {
      ...entry,
      at: change.at,
      tiles: tilesAt(change, this.#chairs, this.#nameOf),
      dice: diceAt(change),
      sheet: result
        ? finalSheet(change.after, result, this.#nameOf)
        : sheetView(change.after, this.#nameOf),
    };
  }

  logPage(page: number): LogEntry[] {
    const first = page * LOG_PAGE_STEPS;
    return this.#steps.slice(first, first + LOG_PAGE_STEPS).map(({ entry }) => entry);
  }
}

function openingStep({ game }: StoredGame): ShownStep {
  const start = startGame(game.setup);
  return {
    change: { before: start, after: start, last: null, at: game.startedAt },
    entry: {
      step: 0,
      lines: [{ text: 'The game begins', kind: 'scorer' }],
      undone: false,
      correction: null,
    },
  };
}

function correctionOf({ play, index: step }: Step): Correction | null {
  return isCorrectable(play) ? { ...play, type: 'correct', step } : null;
}

/** With the official winners and totals, whatever the play comes to. */
function finalSheet(played: Game, result: GameResult, nameOf: NameOf): SheetView {
  const sheet = sheetView(
    { ...played, phase: { kind: 'over', winners: result.winners, ending: result.ending } },
    nameOf,
  );
  return {
    ...sheet,
    rows: sheet.rows.map((row) => {
      const { status, total } = result.players[row.player] ?? row;
      return { ...row, status, total };
    }),
    teams: sheet.teams.map((team, side) => ({
      ...team,
      total: result.teamTotals?.[side] ?? team.total,
    })),
  };
}

function hasKind({ lines }: LogEntry, kinds: LogLine['kind'][]): boolean {
  return lines.some(({ kind }) => kinds.includes(kind));
}

function diceAt({ event, before, after, last }: Shown): DiceView {
  if (event?.type === 'void') return { state: 'void', faces: event.dice };
  if (event?.type === 'correct' && 'dice' in event) return { state: 'counted', faces: event.dice };
  return lastDice(event?.type === 'move' || event?.type === 'foul' ? before : after, last?.play);
}
