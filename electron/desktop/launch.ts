// What the command line asks of the window.
import { Command } from 'commander';
import { existsSync } from 'node:fs';
import type { BoxChoice } from '../api/schemas.ts';
import { HOME_TABLE } from '../api/table-view.ts';
import { complain } from '../cli/failure.ts';
import {
  boxOf,
  dataDirOf,
  setupOf,
  withGameOptions,
  type GameOptions,
} from '../cli/game-options.ts';
import { Refusal } from '../core/game/refusal.ts';
import type { Rules } from '../core/game/rules.ts';
import type { Setup } from '../core/game/setup.ts';
import { resumeAt } from '../features/tables/home-table.ts';
import { latestUnfinished } from '../features/tables/stored-games.ts';
import type { Venue } from '../app/app.ts';

export interface Launch {
  readonly dataDir: string;
  readonly box: BoxChoice | null;
  readonly rules: Rules | null;
  /** A game to go straight into. */
  readonly game: Setup | 'resume' | null;
}

export function parseLaunch(argv: readonly string[]): Launch {
  const command = withGameOptions(new Command('shutbox'))
    // Chromium's switches, and the path of the app, are on the same command line.
    .allowUnknownOption()
    .allowExcessArguments()
    .configureOutput({ outputError: () => undefined })
    .exitOverride()
    .parse(argv.slice(1), { from: 'user' });
  const stray = command.args.find((word) => /^[a-z][a-z-]*$/.test(word) && !existsSync(word));
  if (stray) {
    throw new Refusal(
      `The window takes no "${stray}". A subcommand comes first, and is not in the packaged app.`,
    );
  }
  const options = command.opts<GameOptions>();
  const setup = options.players === undefined ? null : setupOf(options);
  return {
    dataDir: dataDirOf(options),
    box: boxOf(options),
    rules: options.rules ?? null,
    game: options.resume ? 'resume' : setup,
  };
}

export async function carryOut({ box, rules, game }: Launch, venue: Venue): Promise<void> {
  const table = venue.table(HOME_TABLE);
  if (box) await table.connect(box);
  if (!venue.storage.isOpen) return;
  if (rules) venue.changeSettings({ rules });

  if (game === 'resume') {
    try {
      await resumeAt(table, await latestUnfinished(venue.storage.store, box));
    } catch (error) {
      // The start screen is still of use.
      if (!(error instanceof Refusal)) throw error;
      complain(error.message);
    }
  } else if (game) {
    if (table.box.choice.kind === 'none') await table.connect({ kind: 'simulated' });
    table.start(game);
  }
  await table.recorder.flush();
}
