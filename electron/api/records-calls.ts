import * as z from 'zod';
import { rulesSchema } from '../core/game/rules-file.ts';
import { command, query } from './call.ts';
import type {
  Backup,
  GamePage,
  GamesPage,
  Leaderboard,
  LogEntry,
  PlayerPage,
  PlayerRecord,
  Replay,
  ReplayFrame,
  Restored,
  RuleSet,
} from './records-view.ts';
import { identifier, nothing, typedText } from './schemas.ts';

const rowId = z.int().min(1);
const index = z.int().min(0);
const ofGame = z.strictObject({ game: identifier });
const ofPlayer = z.strictObject({ player: rowId });

const leaderboardChoice = z.strictObject({
  group: rowId.optional(),
  /** Every set of rules together, in games of the same kind as the group's. */
  allRules: z.boolean().optional(),
  period: z.enum(['tonight', 'month', 'all-time']).optional(),
});
export type LeaderboardChoice = z.output<typeof leaderboardChoice>;

const historyFilter = z
  .strictObject({
    search: typedText,
    player: rowId,
    real: z.boolean(),
    rules: rulesSchema,
    source: z.enum(['box', 'plain', 'simulated']),
    firstEvening: z.iso.date(),
    lastEvening: z.iso.date(),
    after: z.strictObject({ startedAt: z.number(), row: index }),
  })
  .partial();
export type HistoryFilter = z.output<typeof historyFilter>;

const fileFormat = z.enum(['csv', 'json', 'backup']);
export type FileFormat = z.output<typeof fileFormat>;

export const recordsCalls = {
  /** What is left out is chosen so that the board has somebody on it. */
  'records.leaderboard': query<Leaderboard>()(leaderboardChoice),
  'records.ruleSets': query<RuleSet[]>()(nothing),
  /** What the records call the rules of the game at a table, if it has one. */
  'records.rulesTitle': query<string | null>()(z.strictObject({ table: identifier })),
  'records.history': query<GamesPage>()(historyFilter),

  'records.game': query<GamePage | null>()(ofGame),
  /** Reads the game afresh, for the two calls below. */
  'records.replay': query<Replay>()(ofGame),
  'records.frame': query<ReplayFrame>()(ofGame.extend({ step: index })),
  'records.log': query<LogEntry[]>()(ofGame.extend({ page: index })),
  'records.deleteGame': command(ofGame),

  'records.players': query<PlayerPage>()(z.strictObject({ search: typedText, page: index })),
  'records.player': query<PlayerRecord>()(ofPlayer.extend({ group: rowId.optional() })),
  /** Replies with the name as it is stored. */
  'records.renamePlayer': query<string>()(ofPlayer.extend({ name: typedText })),
  'records.mergePlayer': command(ofPlayer.extend({ into: rowId })),
  'records.deletePlayer': command(ofPlayer),

  /** Replies with the path, or null if the user thought better of it. */
  'records.save': query<string | null>()(z.strictObject({ format: fileFormat })),
  'records.backups': query<Backup[]>()(nothing),
  'records.chooseBackup': query<string | null>()(nothing),
  'records.restore': query<Restored>()(z.strictObject({ path: z.string().min(1).max(32_767) })),
};
