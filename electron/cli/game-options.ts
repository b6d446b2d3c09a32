// The options that the window and `score` share.
import { Option, type Command } from 'commander';
import envPaths from 'env-paths';
import { resolve } from 'node:path';
import type { BoxChoice } from '../api/schemas.ts';
import { nameKey, requireDifferent, tidyName } from '../core/game/players.ts';
import { Refusal } from '../core/game/refusal.ts';
import { STANDARD, type Rules } from '../core/game/rules.ts';
import { makeSetup } from '../core/game/setup.ts';
import { rulesOption } from './rules-option.ts';

export interface GameOptions {
  readonly port?: string;
  readonly simulate?: true;
  readonly players?: string;
  readonly rules?: Rules;
  readonly dataDir?: string;
  readonly resume?: true;
  readonly walkUp?: true;
}

export function withGameOptions(command: Command): Command {
  return command
    .option(
      '--port <path>',
      'the serial port of the box, such as /dev/ttyUSB0 or COM3',
      notBlank('--port'),
    )
    .addOption(new Option('--simulate', 'use the simulated box').conflicts('port'))
    .option('--players <names>', 'names in playing order, with commas between: Ann,Bob')
    .addOption(rulesOption())
    .addOption(dataDirOption())
    .option('--resume', 'go on with the unfinished game');
}

export function walkUpOption(): Option {
  return new Option('--walk-up', 'run the night with nobody at the computer').conflicts([
    'simulate',
    'players',
    'resume',
  ]);
}

export function dataDirOption(): Option {
  return new Option('--data-dir <dir>', 'the folder where games are stored').argParser(
    notBlank('--data-dir'),
  );
}

export function boxOf({ port, simulate }: GameOptions): BoxChoice | null {
  if (port !== undefined) return { kind: 'port', path: port };
  return simulate ? { kind: 'simulated' } : null;
}

export interface TypedGame {
  readonly rules: Rules;
  readonly seats: readonly { readonly name: string }[];
}

/** Refuses a game that could not be played, before any data is opened. */
export function gameOf({
  players = 'Player 1,Player 2',
  rules = STANDARD,
}: GameOptions): TypedGame {
  const typed = players.split(',').filter((name) => name.trim());
  makeSetup(
    rules,
    typed.map((_, id) => ({ id })),
  );
  const names = typed.map(tidyName);
  requireDifferent(names.map(nameKey), names);
  return { rules, seats: names.map((name) => ({ name })) };
}

export function dataDirOf({ dataDir }: GameOptions): string {
  return resolve(dataDir ?? envPaths('shutbox', { suffix: '' }).data);
}

function notBlank(option: string): (value: string) => string {
  return (value) => {
    if (!value.trim()) throw new Refusal(`${option} cannot be empty.`);
    return value;
  };
}
