import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../support/app.ts';
import { serve } from '../support/serve.ts';
import { connectClient, SocketClient } from '../support/socket-client.ts';
import { SocketGame } from '../support/socket-games.ts';
import { cpuSeconds, memoryMb } from './processes.ts';
import { median, percentile, report } from './report.ts';

const SAMPLES = Number(process.env.SAMPLES ?? 600);
const GAMES = Number(process.env.GAMES ?? 1000);
/** Long enough for most games to end, and to be played again. */
const PLAYS = Number(process.env.PLAYS ?? 60);
const PLAY_EVERY_MS = 3000;
const STARTED_AT_ONCE = 20;

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

async function socketRelay(file, phoneCount) {
  const script = join(import.meta.dirname, 'bare-relay', 'socket.mjs');
  const child = spawn(process.execPath, [script, file]);
  const url = String((await once(child.stdout, 'data'))[0]).trim();
  const phones = times(phoneCount, () => new SocketClient(url));
  await Promise.all(phones.map(({ socket }) => once(socket, 'open')));
  const [mover, ...others] = phones;
  return {
    async play(move) {
      const start = performance.now();
      mover.socket.send(JSON.stringify({ id: 1, ...move }));
      await Promise.all(others.map(({ socket }) => once(socket, 'message')));
      return others.map(({ heardAt }) => heardAt - start);
    },
    close: () => child.kill(),
  };
}

test('a move, from one phone to the others', async ({ scratch }) => {
  const server = await serve(scratch.file('data'));
  const rows = [];
  try {
    for (const names of [
      ['Ann', 'Bob'],
      ['Ann', 'Bob', 'Cy', 'Dee'],
    ]) {
      const game = await SocketGame.start((token) => connectClient(server.url, token), names);
      const relay = await socketRelay(scratch.file(`relay-${names.length}.db`), names.length);
      const [ours, bare] = [[], []];
      for (let sample = 0; sample < SAMPLES; sample++) {
        const { name, input } = game.next;
        const last = Math.max(...(await game.play()));
        await sleep(30);
        if (name === 'invitation.rematch') continue;
        ours.push(last);
        bare.push(Math.max(...(await relay.play({ name, input }))));
        await sleep(30);
      }
      relay.close();
      rows.push({
        phones: names.length,
        'median ms': median(ours),
        'relay median': median(bare),
        ratio: median(ours) / median(bare),
        'p99 ms': percentile(ours, 0.99),
        'relay p99': percentile(bare, 0.99),
      });
    }
  } finally {
    await server.kill();
  }
  expect(server.err).toEqual([]);
  report('From a play to the last other phone, durable (goal: twice the relay)', rows);
});

test('a thousand games of four, each playing once in 3 s', async ({ scratch }) => {
  let server = await serve(scratch.file('data'));
  try {
    const games: SocketGame[] = [];
    while (games.length < GAMES) {
      const start = () => SocketGame.start((token) => connectClient(server.url, token));
      games.push(
        ...(await Promise.all(times(Math.min(STARTED_AT_ONCE, GAMES - games.length), start))),
      );
    }

    const { pid } = server.child;
    const [delays, memory] = [[], []];
    const meter = setInterval(() => memory.push(memoryMb(pid)['resident MB']), PLAY_EVERY_MS / 2);
    const [began, cpuBefore] = [performance.now(), cpuSeconds(pid)];
    let rematches = 0;
    await Promise.all(
      games.map(async (game) => {
        const offset = Math.random() * PLAY_EVERY_MS;
        for (let play = 0; play < PLAYS; play++) {
          await sleep(Math.max(0, began + offset + play * PLAY_EVERY_MS - performance.now()));
          if (game.view.stage === 'over') rematches++;
          delays.push(Math.max(...(await game.play())));
        }
      }),
    );
    clearInterval(meter);
    const cpu = (cpuSeconds(pid) - cpuBefore) / ((performance.now() - began) / 1000);
    expect(server.err).toEqual([]);

    const shown = () => games.map(({ view }) => [view.position, view.sheet]);
    const before = shown();
    await server.kill();
    const killed = performance.now();
    server = await server.again();
    await Promise.all(games.map((game) => game.reconnect(server.url)));
    const backMs = performance.now() - killed;
    expect(shown()).toEqual(before);

    report('From a play to the last other phone (goals: p99 50 ms, 500 MB with the launcher)', [
      {
        games: GAMES,
        rematches,
        'median ms': median(delays),
        'p99 ms': percentile(delays, 0.99),
        'worst ms': percentile(delays, 1),
        'most resident MB': Math.max(...memory),
        'share of a core': cpu,
        'all back after a kill ms': backMs,
      },
    ]);
  } finally {
    await server.kill();
  }
});
