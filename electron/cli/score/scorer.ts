import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Refusal } from '../../core/game/refusal.ts';
import type { Table } from '../../features/tables/table.ts';
import { complain } from '../failure.ts';
import { isTerminal } from '../terminal.ts';
import { TYPED_COMMANDS } from './help.ts';
import { parseTypedCommand } from './typed-command.ts';
import type { TypedNames } from './typed-names.ts';

/** Obeys what is typed on standard input. Once that closes, missed rolls are put back. */
export async function listenToScorer(
  table: Table,
  names: TypedNames,
  signal: AbortSignal,
): Promise<void> {
  for await (const line of createInterface({ input: process.stdin, signal })) {
    if (/^\s*(help|\?)\s*$/i.test(line)) console.error(TYPED_COMMANDS);
    else if (line.trim()) await obey(table, names, line, signal);
  }
  process.stdin.destroy();

  const putBack = (): void => {
    if (table.live?.referee.missed) table.command({ type: 'put-back' });
  };
  table.on('change', () => queueMicrotask(putBack));
  putBack();
}

async function obey(
  table: Table,
  names: TypedNames,
  line: string,
  signal: AbortSignal,
): Promise<void> {
  // Piped commands may come before the box has answered, so they wait. A person is refused at once.
  while (
    !isTerminal('stdin') &&
    !table.live?.referee.contact &&
    /^\s*(roll|accept|resume)/i.test(line)
  ) {
    await once(table, 'change', { signal });
  }
  if (!table.live || !table.playing) return;
  try {
    table.command(parseTypedCommand(line, table.live.referee.timeline, names));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    complain(error.message);
  }
}
