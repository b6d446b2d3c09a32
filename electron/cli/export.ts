import { Command, Option } from 'commander';
import type { ExportFormat } from '../database/export.ts';
import { dataDirOf, dataDirOption } from './game-options.ts';

export function exportCommand(): Command {
  return new Command('export')
    .description('print every game, as the window exports them')
    .addOption(
      new Option('--format <format>', 'the kind of export')
        .choices(['json', 'csv'])
        .makeOptionMandatory(),
    )
    .addOption(dataDirOption())
    .action(async (options: { format: ExportFormat; dataDir?: string }) => {
      const { printExport } = await import('./print-export.ts');
      await printExport(dataDirOf(options), options.format);
    });
}
