// Kills `shutbox score` at random moments of a game on a pty, and resumes it each time.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { withData } from '../../electron/cli/open-data.ts';
import { linesFor } from '../../electron/cli/score/json-lines.ts';
import { namesFrom } from '../../electron/core/game/players.ts';
import { PRESETS } from '../../electron/core/game/rules.ts';
import { stepsFor } from './act-out.ts';
import { shutbox } from './cli.ts';
import { expectedLines, pencilGame } from './pencil-game.ts';
import { PtyBox } from './pty-box.ts';
import { scratchFolder } from './scratch.ts';
import { restoreReferee } from './restore-referee.ts';

const NAMES = ['Ann', 'Bob', 'Cy'];
const isPlay = ({ event }) => ['roll', 'move', 'turn'].includes(event);

export async function until(condition, what) {
  for (const deadline = Date.now() + 30_000; !condition(); await sleep(1)) {
    assert(Date.now() < deadline, `Timed out waiting for ${what()}`);
  }
}

/** Everything on disk, as the lines that `score` prints. */
function storedLines(dataDir) {
  return withData(dataDir, async ({ reader, writer }) => {
    const game = (await reader.history({})).games[0] ?? (await writer.newestUnplayedGame());
    const stored = await writer.loadGame(game.id);
    const nameOf = namesFrom(stored.players);
    const lines = [];
    restoreReferee(stored.game.setup, stored.events, (change) =>
      lines.push(...linesFor({ type: 'event', ...change }, nameOf)),
    );
    return { lines, result: game.result };
  });
}

/** Plays one game with about one kill in `killOdds` steps. Returns how many kills there were. */
export async function gameWithPowerCuts(random, killOdds) {
  const scratch = scratchFolder();
  const dataDir = scratch.file('data');
  const game = pencilGame(PRESETS['three-rounds'], NAMES, random);
  const expected = expectedLines(game);
  const box = await new PtyBox(scratch.file('tty')).plug();
  let run;
  let before = 0;
  let kills = 0;

  async function start(...args) {
    box.shown = null;
    run = shutbox(['score', '--json', '--port', box.path, '--data-dir', dataDir, ...args]);
    // The lamp lights once the first reading has been judged and stored.
    await until(
      () => run.out.length > 1 || (run.out.length > 0 && box.shown && box.shown.lamp !== 'idle'),
      () => `the box: ${run.err}`,
    );
  }
  const shown = () => run.events().filter(isPlay);

  /** No shown event is lost, and none is stored twice. */
  async function checkDisk() {
    const { lines, result } = await storedLines(dataDir);
    assert.deepEqual(lines, expected.slice(0, lines.length));
    assert.deepEqual(shown(), lines.slice(before, before + shown().length));
    before = lines.length;
    return result;
  }

  try {
    await start('--players', NAMES.join(), '--rules', 'three-rounds');
    let rolls = 0;
    const rollsTaken = () =>
      expected.slice(0, before + shown().length).filter(({ event }) => event === 'roll').length;
    const { roll } = box;
    box.roll = (dice) => {
      rolls++;
      roll.call(box, dice);
    };

    for (const step of stepsFor(game)) {
      step(box);
      if (random(killOdds) === 0) {
        // Before, during or just after the write that this step causes.
        await sleep(random(4));
        await run.kill();
        kills++;
        if (await checkDisk()) break;
        await start('--resume');
      }
      await until(
        () => rollsTaken() === rolls,
        () => `roll ${rolls}: ${run.out.slice(-3)}`,
      );
    }
    await run.exited;
    if (run.events().at(-1).event === 'result') assert.deepEqual(run.events().at(-1), game.result);

    const { lines, result } = await storedLines(dataDir);
    assert.deepEqual(lines, expected);
    assert.deepEqual(
      result.winners.map((seat) => NAMES[seat]),
      game.result.winners,
    );
    return kills;
  } finally {
    await run.kill();
    await box.stop();
    scratch.remove();
  }
}
