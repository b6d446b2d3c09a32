import type { PlayerId, PlayerName } from '../game/players.ts';
import { Refusal } from '../game/refusal.ts';
import type {
  Entrant,
  EntrantId,
  Finish,
  GameId,
  LiveGame,
  MatchId,
  Occupant,
  Override,
  Pool,
  Result,
  Round,
  Slot,
  Start,
  TableId,
  TournamentEvent,
} from './events.ts';
import type { Night } from './nights.ts';
import type { Settings } from './settings.ts';

interface DrawnRound extends Round {
  readonly id: string;
}

export interface Match {
  readonly id: MatchId;
  readonly round: DrawnRound;
  readonly slots: readonly Slot[];
  /** It was added to a round that had been drawn already. */
  readonly late: boolean;
}

export interface RoundProgress {
  readonly round: DrawnRound;
  readonly matches: readonly MatchId[];
  /** How many have no outcome yet. */
  open: number;
}

interface TableState {
  readonly id: TableId;
  readonly name: string;
  readonly open: boolean;
  readonly boxDown: boolean;
}

interface TableCall {
  readonly table: TableId;
  readonly entrants: readonly EntrantId[];
}

/** One entrant's record in the rounds that make the standings. */
export interface MatchRecord {
  played: number;
  won: number;
  drawn: number;
  lost: number;
  byes: number;
  points: number;
  gameDifference: number;
  scoreSum: number;
  scoreCount: number;
  bestScore: number | null;
  /** Side by side: each opponent, and the points taken from them. */
  readonly opponents: EntrantId[];
  readonly earned: number[];
  /** Over every round: up 1 for each time they threw last, down 1 for each time first. */
  lateness: number;
}

/** What the log adds up to. Only `foldEvent` changes it, and only while it is being opened or drafted. */
export interface Tournament {
  settings: Settings;
  entrants: Map<EntrantId, Entrant>;
  nextEntrant: EntrantId;
  start: Start | null;
  /** Each time, the matches are numbered from 0 again. */
  startsUndone: number;
  finish: Finish | null;
  groups: (readonly EntrantId[])[];
  rounds: Map<string, RoundProgress>;
  /** By id. A scrapped match leaves a null. */
  matches: (Match | null)[];
  results: (Result | null)[];
  /** The matches whose results mention each entrant. */
  history: Map<EntrantId, MatchId[]>;
  qualified: Map<Pool, readonly Occupant[]>;
  tables: Map<TableId, TableState>;
  calls: Map<MatchId, TableCall>;
  /** The match that was decided last at each table. */
  lastAt: Map<TableId, MatchId>;
  /** The match that was drawn or given a result last. */
  latestMatch: MatchId | null;
  live: Map<MatchId, LiveGame>;
  /** Every game that each match has begun at a table, whether or not it still counts. */
  begun: Map<MatchId, readonly GameId[]>;
  /** The latest is last. */
  overrides: Map<MatchId, Override>;
  paused: boolean;
  /** A best-score board takes no more goes. */
  closed: boolean;
  /** The date of each round of a league, by its number. */
  weeks: Map<number, Night>;
  /** The fixtures that have dates of their own. Null is postponed without one. */
  moved: Map<MatchId, Night | null>;
  /** The night whose fixtures are being called. */
  night: Night | null;
  /** Not stored in the log. Null if it is only being read. */
  today: Night | null;
  /** Not stored in the log: who each stored id is today, after any rename or merge. */
  people: ReadonlyMap<PlayerId, PlayerName>;
  /** Worked out on demand, and forgotten when an event makes them stale. */
  matchRecords: Map<EntrantId, MatchRecord>;
}

/** A private copy on which a command works, so that a refusal or a preview changes nothing. */
export interface TournamentDraft extends Tournament {
  readonly events: TournamentEvent[];
}

export function emptyTournament(settings: Settings): Tournament {
  return {
    settings,
    entrants: new Map(),
    nextEntrant: 1,
    start: null,
    startsUndone: 0,
    finish: null,
    groups: [],
    rounds: new Map(),
    matches: [],
    results: [],
    history: new Map(),
    qualified: new Map(),
    tables: new Map(),
    calls: new Map(),
    lastAt: new Map(),
    latestMatch: null,
    live: new Map(),
    begun: new Map(),
    overrides: new Map(),
    paused: false,
    closed: false,
    weeks: new Map(),
    moved: new Map(),
    night: null,
    today: null,
    matchRecords: new Map(),
    people: new Map(),
  };
}

export function draftOf(state: Tournament): TournamentDraft {
  return {
    ...state,
    entrants: new Map(state.entrants),
    groups: [...state.groups],
    rounds: new Map([...state.rounds].map(([id, progress]) => [id, { ...progress }])),
    matches: state.matches.slice(),
    results: state.results.slice(),
    history: new Map([...state.history].map(([id, matches]) => [id, matches.slice()])),
    qualified: new Map(state.qualified),
    tables: new Map(state.tables),
    calls: new Map(state.calls),
    lastAt: new Map(state.lastAt),
    live: new Map(state.live),
    begun: new Map(state.begun),
    overrides: new Map(state.overrides),
    weeks: new Map(state.weeks),
    moved: new Map(state.moved),
    matchRecords: new Map(state.matchRecords),
    events: [],
  };
}

export function entrantAt(state: Tournament, id: EntrantId): Entrant {
  const entrant = state.entrants.get(id);
  if (!entrant) throw new Refusal('That entrant is not in this tournament.');
  return entrant;
}

export function matchAt(state: Tournament, id: MatchId): Match {
  const match = state.matches[id];
  if (!match) throw new Refusal('That match is not in the draw.');
  return match;
}

export function tableAt(state: Tournament, id: TableId): TableState {
  const table = state.tables.get(id);
  if (!table) throw new Refusal('That table is not in this tournament.');
  return table;
}

/** By choice, or by being disqualified. */
export function hasWithdrawn(state: Tournament, id: EntrantId): boolean {
  return ['withdrawn', 'disqualified'].includes(entrantAt(state, id).status);
}

/** Whether they have sat in a game that counts or is being played. */
export function hasPlayed(state: Tournament, id: EntrantId): boolean {
  const seats = ({ entrants }: LiveGame): boolean => entrants.includes(id);
  const finished = state.history.get(id)?.some((match) => state.results[match]?.games.some(seats));
  return finished === true || state.live.values().some(seats);
}

export function isDecided(state: Tournament, id: MatchId): boolean {
  return Boolean(state.results[id]?.outcome);
}

export function roundId(round: Pick<Round, 'section' | 'group' | 'number'>): string {
  return `${round.section}/${round.group}/${round.number}`;
}

export function roundsInOrder(state: Tournament): RoundProgress[] {
  return [...state.rounds.values()].sort((a, b) => a.round.wave - b.round.wave);
}

export function matchesOf(state: Tournament, rounds: readonly RoundProgress[]): Match[] {
  return rounds.flatMap(({ matches }) => matches.map((id) => matchAt(state, id)));
}
