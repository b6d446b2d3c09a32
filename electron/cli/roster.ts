import { Command } from 'commander';
import { Refusal } from '../core/game/refusal.ts';
import { complain } from './failure.ts';

export function rosterCommand(): Command {
  return new Command('roster')
    .description('print the names that an import of a list of entrants would add, one a line')
    .argument('<file>', 'a CSV or text file')
    .option(
      '--column <heading|number>',
      'the column with the names; give several, as in 2,1, to join them',
    )
    .action(printRoster);
}

async function printRoster(file: string, { column }: { column?: string }): Promise<void> {
  const { readRosterFile } = await import('../features/tournaments/roster-file.ts');
  const { entrants, question, notes } = await readRosterFile(file, { columns: column?.split(',') });
  if (question) throw new Refusal(`${question} Use --column 1, say, or --column 1,2 to join two.`);
  for (const note of notes) complain(note);
  console.log(
    entrants.map(({ name, partner }) => (partner ? `${name} & ${partner}` : name)).join('\n'),
  );
}
