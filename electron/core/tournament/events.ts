// A tournament is its settings and these events, in order. They are stored as they are, so their
// shapes are part of the database format. Each states a fact, never a request: every draw, pairing
// and outcome is written out, and replaying them runs no code that decides anything.
import type { Settings } from './settings.ts';

export type EntrantId = number;
/** Matches are numbered from 0, in the order that they were drawn. */
export type MatchId = number;
export type TableId = string;
export type GameId = string;

export interface Entrant {
  readonly id: EntrantId;
  readonly name: string;
  readonly partner: string | null;
  readonly seed: number | null;
  /** `expected` has not checked in. */
  readonly status: 'expected' | 'present' | 'withdrawn';
  /** They withdrew only after the last match of their league or group. */
  readonly afterLeague?: boolean;
}

export type Section =
  /** A round of a round robin, a group or a Swiss. */
  | 'league'
  | 'leaderboard'
  /** For those whom no tie-break separates, where a title or a place in the knockout is at stake. */
  | 'play-off'
  | 'heats'
  /** The only bracket of a single elimination, and the upper one of a double. */
  | 'winners'
  | 'losers'
  | 'third-place'
  | 'grand-final'
  | 'decider';

export interface Round {
  readonly section: Section;
  readonly group: number;
  /** From 1. The preliminary rounds that late entries add to a knockout count down from 0. */
  readonly number: number;
  /** Lower waves are played first. A match is only ever fed from a lower wave. */
  readonly wave: number;
  readonly bestOf: number;
  /** How many win each match. */
  readonly through: number;
}

/** Who goes through from a heat, by its match, or from a group. */
export type Pool = `heat-${MatchId}` | `group-${number}`;

export type Link =
  /** `first-defeat` is a grand final's loser if they came in unbeaten, and otherwise a bye. */
  | { readonly from: 'winner' | 'loser' | 'first-defeat'; readonly match: MatchId }
  /** `place` counts from 0. */
  | { readonly from: 'pool'; readonly pool: Pool; readonly place: number };

export type Slot = EntrantId | 'bye' | Link;
export type Occupant = EntrantId | 'bye' | 'pending';

export interface Score {
  readonly entrant: EntrantId;
  /** Null if they never threw, or only the winner is known. */
  readonly score: number | null;
}

export interface GameResult {
  /** The game at a table that it came from. Null if the scores were typed. */
  readonly source: LiveGame | null;
  /** In a heat: 0 for the heat itself, then 1 for the first play-off, and so on. */
  readonly playOff: number;
  /** In the order of throwing. */
  readonly scores: readonly Score[];
  /** Null for a drawn game, and outside head-to-head matches. */
  readonly winner: EntrantId | null;
}

export interface Outcome {
  readonly ending: 'played' | 'drawn' | 'walkover' | 'bye';
  /** Both lists are best first. After a draw both are empty. */
  readonly winners: readonly EntrantId[];
  readonly losers: readonly EntrantId[];
}

export interface Result {
  readonly entrants: readonly EntrantId[];
  readonly games: readonly GameResult[];
  /** Who gave this one match away. */
  readonly absent: readonly EntrantId[];
  /** Who lost it by leaving the tournament. */
  readonly withdrawn: readonly EntrantId[];
  /** Null while more games are due. */
  readonly outcome: Outcome | null;
}

export interface LiveGame {
  readonly game: GameId;
  readonly playOff: number;
  /** In the order of their seats. */
  readonly entrants: readonly EntrantId[];
  /** Who has been withdrawn or marked absent since it began, even if they are back. */
  readonly excused?: readonly EntrantId[];
}

export type Override =
  | { readonly kind: 'first' }
  | { readonly kind: 'held' }
  | { readonly kind: 'reserved'; readonly table: TableId };

export interface Placing {
  readonly entrant: EntrantId;
  /** From 1. Those who are level share a place. */
  readonly place: number;
}

export interface Finish {
  readonly champion: EntrantId | null;
  readonly places: readonly Placing[];
}

export interface Start {
  /** How many go through from each group; 1 where the standings decide the title. */
  readonly through: number;
  /** 0 in any other format. */
  readonly swissRounds: number;
}

export type TournamentEvent =
  | { readonly type: 'configured'; readonly settings: Settings }
  /** A new entrant, or new details of one. */
  | { readonly type: 'entrant'; readonly entrant: Entrant }
  | { readonly type: 'entrant-removed'; readonly entrant: EntrantId }
  | { readonly type: 'started'; readonly start: Start }
  | { readonly type: 'start-undone' }
  /** These join the field, strongest first. A format without groups has only group 0. */
  | { readonly type: 'placed'; readonly group: number; readonly entrants: readonly EntrantId[] }
  /** New matches, in a new round or one already drawn. */
  | {
      readonly type: 'drawn';
      readonly round: Round;
      readonly matches: readonly (readonly Slot[])[];
    }
  | { readonly type: 'reslotted'; readonly match: MatchId; readonly slots: readonly Slot[] }
  /** A play-off that is no longer called for. */
  | { readonly type: 'scrapped'; readonly match: MatchId }
  /** All that is known of the match, in place of what was known before. */
  | { readonly type: 'result'; readonly match: MatchId; readonly result: Result | null }
  | { readonly type: 'qualified'; readonly pool: Pool; readonly places: readonly Occupant[] }
  | { readonly type: 'finished'; readonly finish: Finish | null }
  | {
      readonly type: 'table';
      readonly table: TableId;
      readonly name: string;
      readonly open: boolean;
    }
  /** No match is called to a table while its box is down. */
  | { readonly type: 'box-down'; readonly table: TableId; readonly down: boolean }
  | { readonly type: 'table-removed'; readonly table: TableId }
  | {
      readonly type: 'called';
      readonly match: MatchId;
      readonly table: TableId;
      readonly entrants: readonly EntrantId[];
    }
  | { readonly type: 'left-table'; readonly match: MatchId }
  | { readonly type: 'playing'; readonly match: MatchId; readonly live: LiveGame | null }
  | { readonly type: 'override'; readonly match: MatchId; readonly override: Override | null }
  | { readonly type: 'paused'; readonly paused: boolean };
