// What a window is told about past games and their players.
import type { Rules } from '../core/game/rules.ts';
import type {
  Backup,
  GameSource,
  HistoryCursor,
  LeaderboardQuery,
  LeaderboardRow,
  PlayerName,
  PlayerPage,
  PlayerStatistics,
  RuleGroup,
} from '../database/queries.ts';
import type { Settings } from './app-calls.ts';
import type { DiceView, LogLine, SheetView, TilesView } from './table-view.ts';

export type { Backup, GameSource, HistoryCursor, PlayerName, PlayerPage, PlayerStatistics };
export type Period = LeaderboardQuery['period'];

export const PAGE_SIZE = 20;
export const LEADERBOARD_SIZE = 100;
export const LOG_PAGE_STEPS = 100;

export interface RuleSet {
  /** No two sets of rules have the same title. */
  readonly title: string;
  readonly rules: Rules;
}

export type NamedGroup = RuleGroup & RuleSet;

export interface Leaderboard {
  readonly groups: readonly NamedGroup[];
  /** Null until a game has been finished. */
  readonly group: NamedGroup | null;
  /** The board is of every group of that one's kind. */
  readonly allRules: boolean;
  readonly period: Period;
  readonly rows: readonly LeaderboardRow[];
}

export interface GamePlayer {
  readonly name: string;
  readonly total: number | null;
  readonly won: boolean;
}

export interface GameLine {
  readonly id: string;
  readonly startedAt: number;
  readonly rulesTitle: string;
  readonly source: GameSource;
  /** "Unfinished", "Practice", "Hints". */
  readonly marks: readonly string[];
  /** In finishing order. */
  readonly players: readonly GamePlayer[];
}

export interface GamesPage {
  readonly games: readonly GameLine[];
  readonly next: HistoryCursor | null;
}

export interface GamePage extends GameLine {
  readonly headline: string;
  readonly finished: boolean;
  readonly inTournament: boolean;
}

/** Step 0 is the box before the first roll. */
export interface Replay {
  readonly lastStep: number;
  /** The steps at which a turn ends. */
  readonly turnEnds: readonly number[];
  /** The steps that people argue about: void rolls, wrong flips and whatever the scorer did. */
  readonly incidents: readonly number[];
}

export interface LogEntry {
  readonly step: number;
  readonly lines: readonly Pick<LogLine, 'text' | 'kind'>[];
  /** Taken back later in the game. */
  readonly undone: boolean;
}

export interface ReplayFrame extends LogEntry {
  readonly at: number;
  readonly tiles: TilesView;
  readonly dice: DiceView;
  readonly sheet: SheetView;
}

export interface Restored {
  /** Where the data that was replaced has been put. */
  readonly setAside: string;
  readonly settings: Settings;
}

export interface PlayerRecord {
  readonly groups: readonly NamedGroup[];
  /** Null until the player has finished a game. */
  readonly group: NamedGroup | null;
  readonly statistics: PlayerStatistics;
  readonly computer: boolean;
}
