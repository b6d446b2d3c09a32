import type {
  Backup,
  GameSummary,
  HistoryPage,
  HistoryQuery,
  JournalEntry,
  LeaderboardQuery,
  LeaderboardRow,
  PlayerName,
  PlayerPage,
  PlayerQuery,
  PlayerStatistics,
  RuleGroup,
  StoredDocument,
  StoredGame,
  UnfinishedGame,
} from './queries.ts';
import type { StoreError } from './store-error.ts';

/**
 * A write resolves once it is on disk, and writes happen in the order of their calls. A fault of
 * the disk or the database rejects with `StoreError`; a request that cannot be met, with `Refusal`.
 */
export interface Store {
  /** Events that are stored already are skipped, so a retry is safe. A gap is `OutOfStep`. */
  append(entry: JournalEntry): Promise<void>;
  /** Stores a game whole, in the place of whatever has its id: all of it, or nothing. */
  replaceGame(game: StoredGame): Promise<void>;
  /** Makes ordinary games of a tournament's. */
  releaseGames(tournament: string): Promise<void>;
  /** With the names that its players have today. */
  loadGame(id: string): Promise<StoredGame | null>;
  /** The 20 played in last, latest first. Tournaments resume their own games. */
  unfinishedGames(): Promise<UnfinishedGame[]>;
  /** The newest game, if it has yet to see a play. The history and the list above leave it out. */
  newestUnplayedGame(): Promise<UnfinishedGame | null>;
  deleteGame(id: string): Promise<void>;

  /** Null if there is none. */
  getDocument(kind: string, key: string): Promise<unknown>;
  putDocument(kind: string, key: string, value: unknown): Promise<void>;
  /** In the order of their keys. */
  listDocuments(kind: string): Promise<StoredDocument[]>;
  deleteDocument(kind: string, key: string): Promise<void>;

  /** `from` works as it does in `append`. */
  appendLog(kind: string, key: string, from: number, entries: readonly unknown[]): Promise<void>;
  readLog(kind: string, key: string): Promise<unknown[]>;
  deleteLog(kind: string, key: string): Promise<void>;

  /** A few people with a word of their name that starts so, those seen last first. */
  suggestPlayers(prefix: string): Promise<PlayerName[]>;
  /** In alphabetical order. */
  listPlayers(query: PlayerQuery): Promise<PlayerPage>;
  player(id: number): Promise<PlayerName>;
  renamePlayer(id: number, name: string): Promise<void>;
  /** `into` takes over the games of `from`, who is then gone. */
  mergePlayers(from: number, into: number): Promise<void>;
  /** Their games stay, under a stand-in name. */
  deletePlayer(id: number): Promise<void>;

  /** Newest first, unfinished games included. */
  history(query: HistoryQuery): Promise<HistoryPage>;
  gameSummary(id: string): Promise<GameSummary | null>;
  /** The groups with a finished game, of anyone or of one player: real first, then by size. */
  ruleGroups(player?: number): Promise<RuleGroup[]>;
  playerStatistics(player: number, group: number): Promise<PlayerStatistics>;
  leaderboard(query: LeaderboardQuery): Promise<LeaderboardRow[]>;

  exportCsv(path: string): Promise<void>;
  exportJson(path: string): Promise<void>;
  backUp(path: string): Promise<void>;
  /** The automatic backups, newest first. */
  listBackups(): Promise<Backup[]>;
  /** Replaces all data, so end any game in play first. Resolves to where the old data was put. */
  restore(path: string): Promise<string>;

  /** Waits for what is under way, then frees the data folder. */
  close(): Promise<void>;
}

/** Hears of what no call reports, or reports only to its own caller. */
export interface StoreWatcher {
  /** Nothing more is written until the database has been replaced. */
  onDamage?(error: StoreError): void;
  /** Why an automatic backup has failed, or null after one that worked. */
  onBackup(failure: string | null): void;
}
