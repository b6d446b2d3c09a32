import { randomInt } from 'node:crypto';
import type { BoxChoice } from '../../api/schemas.ts';
import { HOME_TABLE } from '../../api/table-view.ts';
import { seededRandom } from '../../core/game/dice.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { StoredGame } from '../../database/queries.ts';
import { openStore } from '../../database/store.ts';
import { fairRandom } from '../../features/common/fair-random.ts';
import { latestUnfinished } from '../../features/tables/stored-games.ts';
import { Table } from '../../features/tables/table.ts';
import { complain } from '../failure.ts';
import { boxOf, dataDirOf, setupOf } from '../game-options.ts';
import type { ScoreOptions } from '../score.ts';
import { jsonPrinter } from './json-lines.ts';
import { listenToScorer } from './scorer.ts';
import { playItself } from './self-play.ts';
import { textPrinter, type Printer } from './text-lines.ts';

/** Slow enough to follow, when a person is watching a simulated game. */
const WATCHING_PACE_MS = 350;

export async function scoreGame(options: ScoreOptions): Promise<void> {
  const chosenBox = boxOf(options);
  if (!chosenBox && !options.resume) throw new Refusal('Say which box: --port PATH or --simulate.');
  if (options.seed !== undefined && options.port) throw new Refusal('--seed needs --simulate.');
  const setup = setupOf(options);

  const store = await openStore(dataDirOf(options), {
    onBackup: (failure) => failure && complain(`No automatic backup was made. ${failure}`),
  });
  const simulation = seededRandom(options.seed ?? randomInt(2 ** 32));
  const random = options.port ? fairRandom : simulation;
  const table = new Table({
    id: HOME_TABLE,
    name: 'Table',
    journal: store,
    random,
  });
  const done = new AbortController();
  try {
    const stored = options.resume ? await latestUnfinished(store, chosenBox) : null;
    const box = chosenBox ?? boxFor(stored);
    if (stored?.game.setup.seats.some(({ computer }) => computer)) {
      throw new Refusal('The unfinished game has computer players. Resume it in the window.');
    }

    const result = untilResult(table, options.json ? jsonPrinter(table) : textPrinter());
    void table.connect(box);
    if (stored) table.resume(stored);
    else table.start(setup);

    const pace = process.stdout.isTTY && !options.json ? WATCHING_PACE_MS : 0;
    const play =
      box.kind === 'simulated'
        ? playItself(table, simulation, pace, done.signal)
        : listenToScorer(table, done.signal);
    await Promise.race([result, play.then(() => result)]);
  } finally {
    done.abort();
    table.removeAllListeners();
    await table.close();
    await store.close();
  }
}

function boxFor(stored: StoredGame | null): BoxChoice {
  if (stored?.game.source === 'simulated') return { kind: 'simulated' };
  throw new Refusal('The unfinished game was played on a real box. Add --port PATH.');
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

      const status = table.box.link?.status;
      const wrongVersion = status?.phase === 'trouble' && status.trouble.kind === 'version';
      begun ||= Boolean(table.live?.referee.contact);

      if (unsaved) reject(new Error(`${unsaved.message} Then go on with --resume.`));
      else if (game?.result) resolve();
      else if (!begun && table.misfit) reject(new Refusal(table.misfit));
      else if (!begun && wrongVersion) reject(new Error(status.trouble.message));
      else if (box.trouble && box.trouble !== lastTrouble) complain(box.trouble);
      lastTrouble = box.trouble;
    });
  });
}
