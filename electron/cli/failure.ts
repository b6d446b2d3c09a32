import { CommanderError } from 'commander';
import { Refusal } from '../core/game/refusal.ts';

const WRONG_CALL = 2;

/** Prints one line on standard error, and returns the exit code. */
export function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) {
    // Commander has printed the help or the version itself.
    if (error.exitCode === 0) return 0;
    if (error.code !== 'commander.help') complain(error.message.replace(/^error: /, ''));
    return WRONG_CALL;
  }
  complain(error instanceof Error ? error.message : String(error));
  return error instanceof Refusal ? WRONG_CALL : 1;
}

export function complain(message: string): void {
  console.error(`shutbox: ${message.replace(/[\s\p{Cc}]+/gu, ' ')}`);
}
