// Kills the main process at random moments of a game on an ordinary box, and resumes it each time.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { PRESETS } from '../../electron/core/game/rules.ts';
import { root } from '../../scripts/runtime.mjs';
import { pencilGame, sum, upTo } from './pencil-game.ts';
import { until } from './power-cuts.ts';
import { scratchFolder } from './scratch.ts';

const NAMES = ['Ann', 'Bob', 'Cy'];
const RULES = PRESETS['three-rounds'];
const HOME = { table: 'home' };

function startApp(scratch) {
  const program = join(root, 'test', 'support', 'app-process.ts');
  const child = spawn(
    process.execPath,
    ['--disable-warning=ExperimentalWarning', program, scratch.file('data')],
    { env: { ...process.env, NODE_COMPILE_CACHE: scratch.file('compiled') } },
  );
  const closed = once(child, 'close');
  const outcomes = [];
  const app = {
    /** The home table, as a window would have it. */
    shown: {},
    log: '',
    send: (name, input) => child.stdin.write(`${JSON.stringify([name, input])}\n`),
    async reply() {
      await until(
        () => outcomes.length > 0,
        () => `a reply: ${app.log}`,
      );
      const { ok, message, reply } = outcomes.shift();
      assert(ok, message);
      return reply;
    },
    call(name, input) {
      app.send(name, input);
      return app.reply();
    },
    kill() {
      child.kill('SIGKILL');
      return closed;
    },
  };
  child.stdin.on('error', () => {});
  child.stderr.on('data', (text) => (app.log += text));
  createInterface({ input: child.stdout }).on('line', (line) => {
    const { patch, outcome } = JSON.parse(line);
    if (outcome) outcomes.push(outcome);
    else app.shown = { ...app.shown, ...patch };
  });
  return app;
}

/** Every request of the scorer's, with what a pencil says that the screen shows after it. */
function stepsByHand({ turns }, random) {
  const totals = NAMES.map(() => 0);
  const scene = (open, chosen = [], dice = null) => ({ totals: [...totals], open, chosen, dice });
  const steps = [{ after: scene(upTo(RULES.tiles)) }];
  for (const [turn, { player, steps: rolls, score }] of turns.entries()) {
    for (const { open, dice, move } of rolls) {
      const command = { type: 'typed-roll', dice };
      steps.push({
        request: ['table.command', { ...HOME, command }],
        after: scene(open, [], dice),
      });
      const changesMind = move.length > 1 && random(4) === 0;
      let down = [];
      for (const tile of changesMind ? [move[0], move[0], ...move] : move) {
        down = down.includes(tile) ? [] : [...down, tile];
        const standing = open.filter((one) => !down.includes(one));
        const after = scene(standing, down, sum(down) < sum(dice) ? dice : null);
        steps.push({ request: ['table.flip', { ...HOME, tile }], after });
      }
    }
    const isPlayOff = turn >= RULES.rounds * NAMES.length;
    if (!isPlayOff) totals[NAMES.indexOf(player)] += score;
    steps.at(-1).after = scene(upTo(RULES.tiles));
  }
  steps.at(-1).after = { totals };
  return steps;
}

function sceneOf({ game, board: { tiles, dice, prompt } }) {
  const totals = game.sheet.rows.map(({ total }) => total ?? 0);
  if (game.result) return { totals };
  const { open, chosen } = tiles;
  return { totals, open, chosen, dice: prompt.kind === 'flip' ? dice.faces : null };
}

/** Plays one game with about one kill in `killOdds` steps, and counts the kills. */
export async function gameByHandWithPowerCuts(random, killOdds) {
  const scratch = scratchFolder();
  const pencil = pencilGame(RULES, NAMES, random);
  const steps = stepsByHand(pencil, random);
  const counts = { kills: 0, inMidMove: 0, beforeItShowed: 0 };
  let app = startApp(scratch);
  const shows = (scene) => isDeepStrictEqual(sceneOf(app.shown), scene);

  try {
    const seats = NAMES.map((name) => ({ name }));
    await app.call('table.start', { ...HOME, box: { kind: 'plain' }, rules: RULES, seats });
    const game = app.shown.game.id;

    for (let step = 1; step < steps.length; step++) {
      const { request, after } = steps[step];
      app.send(...request);
      if (random(killOdds) === 0) {
        // Before, during or just after the write that this step causes.
        if (random(4) > 0) await sleep(random(8));
        await app.kill();
        const { shown, log } = app;
        const hadShown = shows(after);
        assert.equal(log, '');
        counts.kills++;
        if (!hadShown) counts.beforeItShowed++;
        if (sceneOf(shown).dice && sceneOf(shown).chosen.length > 0) counts.inMidMove++;

        app = startApp(scratch);
        await app.call('table.resume', { ...HOME, game });
        assert.equal(app.shown.box.kind, 'plain');
        if (shows(after) && !hadShown) continue;
        assert.deepEqual(sceneOf(app.shown), hadShown ? after : steps[step - 1].after);
        assert.deepEqual([app.shown.game, app.shown.board], [shown.game, shown.board]);
        if (hadShown) continue;
        app.send(...request);
      }
      await app.reply();
      await until(
        () => shows(after),
        () => `${JSON.stringify(after)}, and not ${JSON.stringify(sceneOf(app.shown))}`,
      );
    }

    await app.kill();
    app = startApp(scratch);
    assert.equal((await app.call('records.history', {})).games.length, 1);
    await app.call('table.resume', { ...HOME, game });
    const { sheet, result } = app.shown.game;
    const totals = Object.fromEntries(sheet.rows.map(({ name, total }) => [name, total ?? 0]));
    assert.deepEqual(totals, { Ann: 0, Bob: 0, Cy: 0, ...pencil.result.totals });
    const winners = result.places.filter(({ place }) => place === 1);
    assert.deepEqual(winners.map(({ player }) => NAMES[player]).sort(), pencil.result.winners);
    return counts;
  } finally {
    await app.kill();
    scratch.remove();
  }
}
