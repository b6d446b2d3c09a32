import type { CheckedCommand } from '../../../core/tournament/commands.ts';

/** Gives the draw a command, from within a turn of the tournament. */
export type Act = (command: CheckedCommand) => Promise<void>;
