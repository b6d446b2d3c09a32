import { randomInt } from 'node:crypto';
import type { BoxChoice } from '../../api/schemas.ts';
import { HOME_TABLE } from '../../api/table-view.ts';
import { seededRandom } from '../../core/game/dice.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { makeSetup } from '../../core/game/setup.ts';
import { beganOnRealBox } from '../../core/game/stored-game.ts';
import type { Storage } from '../../database/storage.ts';
import { isRealChoice, type Box } from '../../devices/box.ts';
import { PortManager } from '../../devices/serial/port-manager.ts';
import { WiredBox } from '../../devices/serial/wired-box.ts';
import { SimulatorBox } from '../../devices/simulated/simulator-box.ts';
import { fairRandom } from '../../features/common/fair-random.ts';
import { SavedRules } from '../../features/rules/saved-rules.ts';
import { gameInPlayOf, hasGuests } from '../../features/tables/game-in-play.ts';
import { latestUnfinished } from '../../features/tables/stored-games.ts';
import { Table } from '../../features/tables/table.ts';
import { complain } from '../failure.ts';
import { boxOf, dataDirOf, gameOf, type GameOptions, type TypedGame } from '../game-options.ts';
import { withData } from '../open-data.ts';
import { isTerminal } from '../terminal.ts';
import { jsonPrinter } from './json-lines.ts';
import { listenToScorer } from './scorer.ts';
import { playItself } from './self-play.ts';
import { textPrinter, type Printer } from './text-lines.ts';
import { TypedNames } from './typed-names.ts';

/** Slow enough to follow, when a person is watching a simulated game. */
const WATCHING_PACE_MS = 350;

export interface ScoreOptions extends GameOptions {
  readonly json?: true;
  readonly seed?: number;
}

export async function scoreGame(options: ScoreOptions): Promise<void> {
  const chosenBox = boxOf(options);
  if (!chosenBox && !options.resume) throw new Refusal('Say which box: --port PATH or --simulate.');
  if (options.seed !== undefined && options.port) throw new Refusal('--seed needs --simulate.');
  const game = gameOf(options);
  await withData(dataDirOf(options), (storage) => referee(storage, game, chosenBox, options));
}

async function referee(
  storage: Storage,
  game: TypedGame,
  chosenBox: BoxChoice | null,
  options: ScoreOptions,
): Promise<void> {
  const names = new TypedNames(storage);
  const savedRules = new SavedRules(storage);
  await storage.despiteDamage(() => Promise.all([names.players.load(), savedRules.load()]));
  const stored = options.resume
    ? await latestUnfinished(storage, chosenBox && isRealChoice(chosenBox))
    : null;
  if (!chosenBox && stored && beganOnRealBox(stored.game)) {
    throw new Refusal('The unfinished game was played on a real box. Add --port PATH.');
  }
  if (stored?.game.setup.seats.some(({ computer }) => computer)) {
    throw new Refusal('The unfinished game has computer players. Resume it in the window.');
  }
  if (stored && hasGuests(gameInPlayOf(stored))) {
    throw new Refusal('The unfinished game has players on phones. Resume it in the window.');
  }

  const simulation = seededRandom(options.seed ?? randomInt(2 ** 32));
  const table = new Table({
    id: HOME_TABLE,
    name: 'Table',
    journal: storage,
    players: names.players,
    nameOf: names.nameOf,
    random: options.port ? fairRandom : simulation,
  });
  const done = new AbortController();
  try {
    const result = untilResult(table, options.json ? jsonPrinter(table) : textPrinter(table));
    const box: Box = options.port
      ? new WiredBox(new PortManager().lendChosen(table, options.port))
      : new SimulatorBox(simulation);
    void table.connect(box);
    if (stored) {
      table.resume(stored);
    } else {
      const seats = game.seats.map(({ name }) => ({ id: names.idOf(name) }));
      table.start({
        setup: makeSetup(game.rules, seats),
        chosenRules: savedRules.choose(game.rules),
      });
    }
    const pace = isTerminal('stdout') && !options.json ? WATCHING_PACE_MS : 0;
    const play = box.simulator
      ? playItself(table, simulation, pace, done.signal)
      : listenToScorer(table, names, done.signal);
    await Promise.race([result, play.then(() => result)]);
  } finally {
    done.abort();
    table.removeAllListeners();
    await table.close();
  }
}

/** Prints the game, and trouble with the box as it comes. Rejects when waiting cannot mend it. */
function untilResult(table: Table, printer: Printer): Promise<void> {
  let lastTrouble: string | null = null;
  let begun = false;
  return new Promise((resolve, reject) => {
    table.on('change', (view, announcements) => {
      const { game, box, unsaved } = view;
      const lines = printer(view, announcements);
      if (lines.length > 0) console.log(lines.join('\n'));
      if (game?.result) table.removeAllListeners('change');

      const trouble = table.box.link?.trouble;
      begun ||= Boolean(table.live?.referee.contact);

      if (unsaved) reject(new Error(`${unsaved.message} Then go on with --resume.`));
      else if (game?.result) resolve();
      else if (!begun && table.boxProblem) reject(new Refusal(table.boxProblem));
      else if (!begun && trouble?.kind === 'version') reject(new Error(trouble.message));
      else if (box.trouble && box.trouble !== lastTrouble) complain(box.trouble);
      lastTrouble = box.trouble;
    });
  });
}
