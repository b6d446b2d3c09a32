import { Command } from 'commander';
import { withGameOptions } from './game-options.ts';
import { TYPED_COMMANDS } from './score/help.ts';
import type { ScoreOptions } from './score/score-game.ts';
import { wholeNumber } from './whole-number.ts';

export function scoreCommand(): Command {
  return withGameOptions(new Command('score'))
    .description('referee one game in the terminal')
    .option('--json', 'print one JSON object a line')
    .option('--seed <number>', 'repeat a simulated game', wholeNumber(0, 2 ** 32 - 1))
    .addHelpText('after', `\nThe scorer can type:\n${TYPED_COMMANDS}`)
    .action(async (options: ScoreOptions) => {
      const { scoreGame } = await import('./score/score-game.ts');
      await scoreGame(options);
    });
}
