import * as z from 'zod';
import { storedRulesSchema } from '../core/game/rules-file.ts';
import { STANDARD } from '../core/game/rules.ts';
import { MAX_PLAYERS } from '../core/game/setup.ts';
import { command, MAX_FAULT_LENGTH, query } from './call.ts';
import { identifier, nothing, typedText } from './schemas.ts';

export const settingsSchema = z.object({
  sound: z.boolean(),
  caller: z.boolean(),
  /** As last used, to fill in the start screen. */
  players: z.array(typedText).max(MAX_PLAYERS).readonly(),
  rules: storedRulesSchema,
});
export type Settings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  sound: true,
  caller: false,
  players: [],
  rules: STANDARD,
};

export interface StorageView {
  readonly folder: string;
  /** Set when the data cannot be opened, or turns out damaged. Nothing can be played until it is mended. */
  readonly trouble: {
    readonly message: string;
    /** Whether the files can be set aside for a backup or a fresh start. */
    readonly replaceable: boolean;
    readonly backupTakenAt: number | null;
  } | null;
  /** Why the latest automatic backup failed, if it did. */
  readonly backupFailure: string | null;
}

export interface UnfinishedGame {
  readonly id: string;
  readonly players: readonly string[];
  readonly rulesTitle: string;
  readonly source: 'box' | 'plain' | 'simulated';
  readonly lastPlayedAt: number;
}

export const appCalls = {
  'settings.change': command(
    settingsSchema.pick({ sound: true, caller: true, players: true }).partial(),
  ),
  'storage.mend': command(z.strictObject({ by: z.enum(['retry', 'backup', 'fresh-start']) })),
  'window.fillScreen': command(nothing),
  'window.logFault': command(z.strictObject({ report: z.string().max(MAX_FAULT_LENGTH) })),
  'games.unfinished': query<UnfinishedGame[]>()(nothing),
  'games.abandon': command(z.strictObject({ game: identifier })),
  'players.suggest': query<string[]>()(z.strictObject({ prefix: typedText })),
};
