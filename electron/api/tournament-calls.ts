import * as z from 'zod';
import { commandSchema } from '../core/tournament/commands.ts';
import { MAX_TABLES } from '../core/tournament/limits.ts';
import {
  MAX_EVENTS,
  seasonPointsSchema,
  seasonSchema,
  USUAL_SEASON_POINTS,
} from '../core/tournament/season.ts';
import { settingsSchema } from '../core/tournament/settings.ts';
import { command, forDisplays, query } from './call.ts';
import { identifier, nothing } from './schemas.ts';
import type {
  Consequences,
  DeskView,
  DrawView,
  Estimate,
  MatchView,
  OpenTournament,
  RosterPage,
  RoundView,
  Season,
  SeasonRow,
  Settings,
  TournamentSummary,
} from './tournament-view.ts';

export type { Command } from '../core/tournament/commands.ts';
export type { SettingsInput } from '../core/tournament/settings.ts';

const one = z.strictObject({ id: identifier });
const atTable = one.extend({ table: identifier });
const season = z.strictObject({
  ids: z.array(identifier).max(MAX_EVENTS),
  points: seasonPointsSchema.default(USUAL_SEASON_POINTS),
});

const exportSheet = z.enum(['entrants', 'matches', 'standings', 'places', 'everything']);
export type ExportSheet = z.output<typeof exportSheet>;
const printSheet = z.enum(['draw', 'schedule', 'standings']);
export type PrintSheet = z.output<typeof printSheet>;

const fromOne = z.array(z.int().min(1)).max(10_000).optional();
/** Rows and columns count from 1, and header 0 is none. */
const rosterMarks = z.strictObject({
  sheet: z.string().max(200).optional(),
  header: z.int().min(0).optional(),
  columns: fromOne,
  partner: fromOne,
  seed: fromOne,
  keep: fromOne,
  leaveOut: fromOne,
  strangers: fromOne,
});
export type RosterMarks = z.output<typeof rosterMarks>;

/** Those that write a file reply with its path, or null if the user thought better of it. */
export const tournamentCalls = {
  /** Latest first. */
  'tournaments.list': query<TournamentSummary[]>()(nothing),
  /** The settings with their defaults. */
  'tournaments.fillIn': query<Settings>()(settingsSchema),
  /** Its tables start as plain wood. Replies with its id. It can be the next event of a `season`. */
  'tournaments.create': query<string>()(
    z.strictObject({
      settings: settingsSchema,
      tables: z.int().min(1).max(MAX_TABLES),
      season: identifier.optional(),
    }),
  ),
  /** Starts the thread that works out draws, ahead of the first. */
  'tournaments.prepare': command(nothing),
  'tournaments.estimate': query<Estimate>()(
    z.strictObject({ settings: settingsSchema, field: z.int(), tables: z.int() }),
  ),
  /** The table that these tournaments make. */
  'tournaments.season': query<SeasonRow[]>()(season),
  'tournaments.exportSeason': query<string | null>()(season),
  'seasons.list': query<Season[]>()(nothing),
  /** Replies with its id. */
  'seasons.create': query<string>()(seasonSchema.pick({ name: true })),
  'seasons.save': command(seasonSchema),
  'seasons.delete': command(one),

  /** Publishes its views. Unless it is old or put away, this sets up its tables and boxes too. */
  'tournament.open': command(one),
  /** Sets up the tables of one that is old or put away, and goes on where it stopped. */
  'tournament.carryOn': command(one),
  /** Frees its tables and boxes. */
  'tournament.putAway': command(one),
  /** The same again next week. Replies with the id of that tournament. */
  'tournament.again': query<string>()(one),
  'tournament.delete': command(one),
  'tournament.act': command(one.extend({ command: commandSchema })),
  'tournament.preview': query<Consequences>()(one.extend({ command: commandSchema })),
  'tournament.match': query<MatchView | null>()(one.extend({ match: z.int().min(0) })),
  /** Without `rounds`, all of them. */
  'tournament.schedule': forDisplays(
    query<RoundView[]>()(one.extend({ rounds: z.array(identifier).max(1000).optional() })),
  ),
  'tournament.addTable': command(one),
  /** `none` makes way for a wired box, whose port `boxes.choose` then chooses. */
  'tournament.setBox': command(atTable.extend({ kind: z.enum(['none', 'simulated', 'plain']) })),
  /** Enters a finished game without waiting for the players to have seen it. */
  'tournament.takeResult': command(atTable),
  'tournament.print': query<string | null>()(
    one.extend({ sheet: printSheet.or(z.literal('codes')) }),
  ),
  'tournament.export': query<string | null>()(one.extend({ sheet: exportSheet })),

  /** Replies with the file's name. */
  'roster.chooseFile': query<string | null>()(nothing),
  /** Without `text`, it reads the file that was chosen last. Those in `tournament` are not added again. */
  'roster.read': query<RosterPage>()(
    rosterMarks.extend({
      text: z.string().optional(),
      tournament: identifier.optional(),
      page: z.int().min(0).default(0),
      pairs: z.boolean(),
    }),
  ),
};

export interface TournamentViews {
  tournaments: { readonly open: readonly OpenTournament[] };
  [draw: `draw:${string}`]: DrawView;
  [desk: `desk:${string}`]: DeskView;
}
