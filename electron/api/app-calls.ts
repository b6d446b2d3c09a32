import * as z from 'zod';
import type { PlayerName } from '../core/game/players.ts';
import type { ChosenRules } from '../core/game/rules-title.ts';
import type { OpeningProgress, RepairReport } from '../database/queries.ts';
import { BOX_MODEL_NAMES, type BoxModel } from './box-models.ts';
import { command, forDisplays, MAX_FAULT_LENGTH } from './call.ts';
import { identifier, nothing } from './schemas.ts';

export interface SettingsView {
  readonly sound: boolean;
  readonly caller: boolean;
  /** As last used, to fill in the start screen. */
  readonly players: readonly PlayerName[];
  readonly rules: ChosenRules;
  /** The rules are those of `--rules`, which a new box must not replace. */
  readonly rulesAskedFor: boolean;
  /** The box that the user owns, and the last that was plugged in or seen by a camera. */
  readonly box: BoxModel;
  readonly seenBox: BoxModel | null;
}

export interface StorageView {
  readonly folder: string;
  /** Set when the data cannot be opened, or turns out damaged. Nothing can be played until it is mended. */
  readonly trouble: {
    readonly message: string;
    /** Whether the files can be set aside for a backup or a fresh start. */
    readonly replaceable: boolean;
    readonly backupTakenAt: number | null;
    /** Shutbox is repairing the damage, and needs nothing from the user. */
    readonly repairing: boolean;
  } | null;
  /** What the latest repair did, until it is dismissed. */
  readonly repair: RepairReport | null;
  /** Why the latest automatic backup failed, if it did. */
  readonly backupFailure: string | null;
  readonly progress: OpeningProgress | null;
}

const boxModel = z.enum(BOX_MODEL_NAMES);
/** Null is the main table. */
const onTv = z.strictObject({ tournament: identifier.nullable() });

export const appCalls = {
  'settings.change': command(
    z
      .strictObject({ sound: z.boolean(), caller: z.boolean(), box: boxModel, seenBox: boxModel })
      .partial(),
  ),
  'storage.mend': command(z.strictObject({ by: z.enum(['retry', 'backup', 'fresh-start']) })),
  'storage.dismissRepair': command(nothing),
  /** A screen says which jobs its next click may need. */
  'jobs.prepare': command(z.strictObject({ group: z.enum(['replays', 'study']) })),
  'window.fillScreen': forDisplays(command(nothing)),
  'window.prepareTv': command(onTv),
  'window.showOnTv': command(onTv),
  'window.logFault': forDisplays(
    command(z.strictObject({ report: z.string().max(MAX_FAULT_LENGTH) })),
  ),
};
