import { Command } from 'commander';
import { Refusal } from '../core/game/refusal.ts';
import type { Marks, Question } from '../core/tournament/roster/types.ts';
import { complain } from './failure.ts';
import { wholeNumber } from './whole-number.ts';

type Options = Pick<Marks, 'sheet' | 'header' | 'keep' | 'leaveOut'> & { column?: string[] };

/** The last row of a spreadsheet. */
const LAST_ROW = 1_048_576;
const ROWS_SUGGESTED = 20;

export function rosterCommand(): Command {
  const rows = (text: string, earlier: number[] = []): number[] => [
    ...earlier,
    ...text.split(',').map(wholeNumber(1, LAST_ROW)),
  ];
  return new Command('roster')
    .description('print the names that an import of a list of entrants would add, one a line')
    .argument('<file>', 'an .xlsx, CSV or text file')
    .option(
      '--column <heading|number>',
      'the column with the names; give several, as in 2,1, to join them',
      (text: string, earlier?: string[]) => [...(earlier ?? []), text],
    )
    .option('--header <row>', 'the row with the headings, or 0 for none', wholeNumber(0, LAST_ROW))
    .option('--keep <rows>', 'rows to enter, whatever they look like, as in 1,7', rows)
    .option('--leave-out <rows>', 'rows not to enter', rows)
    .option('--sheet <name|number>', 'the sheet of a workbook')
    .action(printRoster);
}

async function printRoster(file: string, { column, ...marks }: Options): Promise<void> {
  const { readRosterFile } = await import('../features/tournaments/roster-file.ts');
  const { allNotes } = await import('../core/tournament/roster/notes.ts');
  const roster = await readRosterFile(file, { ...marks, columns: column });
  if (roster.question) throw new Refusal(`${roster.question.text} ${howToAnswer(roster.question)}`);
  for (const note of allNotes(roster)) complain(note);
  console.log(
    roster.entrants
      .map(({ name, partner }) => (partner ? `${name} & ${partner}` : name))
      .join('\n'),
  );
}

function howToAnswer(question: Question): string {
  switch (question.about) {
    case 'sheet':
      return 'Use --sheet with its name.';
    case 'columns':
      return 'Use --column with a heading or a number, or --column 1,2 to join two.';
    case 'header':
      return `Use --header ${question.rows.join()} if it is the header, or --header 0 if there is none.`;
    case 'rows': {
      const rows = question.rows.slice(0, ROWS_SUGGESTED).join();
      return `Use --leave-out ${rows} or --keep ${rows}.`;
    }
  }
}
