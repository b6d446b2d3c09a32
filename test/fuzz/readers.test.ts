// Every reader either gives a sound value or refuses in words.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../electron/core/game/dice.ts';
import { Refusal } from '../../electron/core/game/refusal.ts';
import { parseRulesFile } from '../../electron/core/game/rules-file.ts';
import { PRESETS } from '../../electron/core/game/rules.ts';
import { tidyName } from '../../electron/core/game/players.ts';
import { readRoster } from '../../electron/core/tournament/roster/roster.ts';
import { makeBoxLine, parseBoxLine } from '../../firmware-protocol/box-frames.ts';
import { makeLine } from '../../firmware-protocol/line.ts';
import { openApp } from '../support/open-app.ts';
import { pencilGame } from '../support/pencil-game.ts';
import { RefereedBox } from '../support/refereed-box.ts';
import { LENGTH, mutate, pick, SEED } from './mutate.ts';

function fuzz(runs, samples, check) {
  const random = seededRandom(SEED);
  const outcomes = { read: 0, refused: 0 };
  for (let run = 0; run < runs * LENGTH; run++) {
    const bytes = mutate(random, Buffer.from(pick(random, samples)));
    try {
      check(bytes, random);
      outcomes.read++;
    } catch (error) {
      if (!(error instanceof Refusal))
        throw new Error(JSON.stringify(bytes.toString('latin1', 0, 500)), { cause: error });
      outcomes.refused++;
    }
  }
  return outcomes;
}

test('frames with a right checksum and any body', async () => {
  const box = await RefereedBox.start({ rules: { rounds: 25, shut: 'scores-zero' } });
  const bodies = [
    'HELLO,1,7F3A21C9,9,dice+button,1.0',
    'STATE,1,110101111,still,1,3+5,111111111,0',
    'STATE,1,111111111,empty,0,,,0',
  ];
  let states = 0;
  fuzz(20_000, bodies, (bytes) => {
    const line = makeLine([bytes.toString('latin1')]);
    const frame = parseBoxLine(line);
    if (frame.type === 'STATE') {
      states++;
      expect(parseBoxLine(makeBoxLine(frame))).toEqual(frame);
    }
    box.send(line);
  });
  await box.link.stop();
  expect(states).toBeGreaterThan(200);
});

test('rules files', () => {
  const samples = [
    ...Object.values(PRESETS).map((rules) => JSON.stringify(rules)),
    '{"rounds":3}',
    '{"stake":2,"rounds":2}',
  ];
  const { read, refused } = fuzz(10_000, samples, (bytes, random) => {
    const rules = parseRulesFile(bytes.toString());
    // Rules that are accepted can be played to an end, if their limit can be reached in a lifetime.
    if (rules.rounds ?? rules.eliminateAbove < 1000)
      expect(pencilGame(rules, ['A', 'B'], random).result.winners).not.toEqual([]);
  });
  expect(Math.min(read, refused)).toBeGreaterThan(20);
});

test('lists of entrants', () => {
  const samples = [
    'Friday night\n\nSeed;Name;Club\n1;Ann Lee;Oak\n2;"Zoë ""Z"" Day";Elm\n',
    'First name,Last name,Partner\r\nAnn,Lee,Bob Day\r\nCy,Fox,Dee Gray\r\n',
    '1. Ann\n2) Bob\n- Cy\n',
    Buffer.from('\ufeffName\tSeed\nAnn\t1\nZoë\t2\n', 'utf16le'),
  ];
  const { read, refused } = fuzz(4000, samples, (bytes) => {
    for (const { name } of readRoster(bytes).entrants) expect(name).toBe(tidyName(name));
  });
  expect(Math.min(read, refused)).toBeGreaterThan(20);
});

test('a damaged backup is refused, and the data stays as it was', async () => {
  const { call, scratch, faults } = await openApp();
  const random = seededRandom(SEED);
  const backup = readFileSync(
    join(import.meta.dirname, '..', 'database', 'fixtures', 'format-1.db'),
  );
  const path = scratch.file('candidate.db');
  let refused = 0;
  for (let run = 0; run < 12 * LENGTH; run++) {
    const before = await call('records.history', {});
    writeFileSync(path, mutate(random, backup));
    const restored = await call('records.restore', { path }).catch(() => null);
    const after = await call('records.history', {});
    if (restored) continue;
    refused++;
    expect(after).toEqual(before);
  }
  expect([refused > 0, faults]).toEqual([true, []]);
});
