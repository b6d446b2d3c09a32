import { Command } from 'commander';

export function readDiceCommand(): Command {
  return new Command('read-dice')
    .description('read the dice in photographs')
    .argument('<photo...>', 'JPEG or PNG files')
    .option('--json', 'print one JSON object for each photograph')
    .action(async (files: string[], { json = false }: { json?: boolean }) => {
      const { printDice } = await import('./read-dice/print-dice.ts');
      await printDice(files, json);
    });
}
