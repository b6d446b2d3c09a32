import crc16ccitt from 'crc/calculators/crc16ccitt';
import { expect, test } from 'vitest';
import { makeAppLine } from '../../firmware-protocol/app-frames.ts';
import { straightTiles } from '../../firmware-protocol/box-settings.ts';
import { noise } from '../../firmware-protocol/faults.ts';
import {
  makeGetLine,
  makeSaveLines,
  makeWatchLine,
} from '../../firmware-protocol/set-up-requests.ts';
import { gatherSettings } from '../../firmware-protocol/set-up-replies.ts';
import { straightWiring } from '../../firmware-protocol/simulated-wiring.ts';
import { BOX_ID, freshBox, readyBox, SAVE_MS } from './set-up.ts';

const WHO = makeAppLine({ type: 'WHO' });
const NEW = { id: 'SECOND', features: ['dice'], ...straightWiring(12) };

test('the watchdog restarts a hung box, time after time, before the app would give it up', () => {
  const tester = readyBox();
  for (let hang = 0; hang < 3; hang++) {
    const { boot } = tester.state;
    tester.ask(makeAppLine({ type: 'SHOW', lamp: 'win', tilesToFix: '000000000' }));
    tester.box.chip.hang();
    expect(tester.listen(700).map(({ type }) => type)).toContain('HELLO');
    expect(tester.state.boot).toBe(boot + 1);
    expect(tester.box.indicators).toMatchObject({ lamp: 'off', note: 0 });
  }
});

test('the loop never blocks: not in a flood, nor for long frames, nor while saving', () => {
  const tester = readyBox();
  tester.box.throwDice([2, 2]);
  tester.ask(noise(tester.box.chance.below, 2000) + (WHO + makeGetLine()).repeat(50), 400);
  tester.ask([makeWatchLine(true), ...makeSaveLines(1, BOX_ID, NEW)], 60);
  tester.box.flip(1);
  tester.box.run(20);
  expect(tester.state.tiles).toBe('011111111');
  tester.next('SAVED');
  expect(tester.box.chip.longestLoopMs).toBeLessThan(4);
  expect(tester.since(0).filter(({ type }) => type === 'bad')).toEqual([]);
});

test('a power cut at any stage of a save leaves the old settings or the new, whole', () => {
  const readBack = (tester) => gatherSettings(tester.ask(makeGetLine()));
  const old = readBack(readyBox());
  const countWrites = (tester, limit = Infinity) => {
    const before = tester.box.eeprom.writes;
    tester.box.send(makeSaveLines(1, BOX_ID, NEW).join(''));
    const isOver = () => tester.heard.at(-1).line.startsWith('$SAVED');
    while (tester.box.eeprom.writes - before < limit && !isOver()) tester.box.run(1);
    return tester.box.eeprom.writes - before;
  };
  const all = countWrites(readyBox());

  const outcomes = [1, 9, 30, 60, all - 4, all - 3, all - 2, all - 1, all, Infinity].map(
    (limit) => {
      const tester = readyBox();
      countWrites(tester, limit);
      tester.box.reset();
      tester.next('STATE');
      return readBack(tester);
    },
  );
  for (const outcome of outcomes) expect([old, NEW]).toContainEqual(outcome);
  expect([outcomes[0], outcomes.at(-1)]).toEqual([old, NEW]);
});

test('the boot number never repeats, however the power stutters', () => {
  const tester = readyBox();
  const boots = [tester.state.boot];
  for (let cutAt = 0.5; cutAt < 16; cutAt++) {
    tester.box.reset();
    tester.box.run(cutAt);
    tester.box.reset();
    boots.push(tester.next('STATE').boot);
  }
  expect(new Set(boots).size).toBe(boots.length);
});

test('boot 0 follows boot 65535', () => {
  const tester = readyBox();
  const slot = (serial) => {
    const bytes = Uint8Array.of(serial, serial >> 8);
    return [crc16ccitt(bytes), crc16ccitt(bytes) >> 8, ...bytes];
  };
  tester.box.eeprom.memory.set([...slot(65_534), ...slot(65_533)]);
  const boots = [1, 2, 3].map(() => {
    tester.box.reset();
    return tester.next('STATE').boot;
  });
  expect(boots).toEqual([65_535, 0, 1]);
});

test('a worn-out EEPROM is owned up to, and the old settings stay', () => {
  const tester = readyBox();
  tester.box.eeprom.worn = true;
  tester.ask(makeSaveLines(7, BOX_ID, NEW), SAVE_MS);
  expect(tester.latest('SAVED')).toMatchObject({ ticket: 7, result: 'failed' });
  expect(tester.ask(WHO)).toContainEqual(expect.objectContaining({ id: BOX_ID }));
});

test('fresh boxes make up different ids, and keep them', () => {
  const testers = [1, 2, 3, 4].map((seed) => freshBox({ seed }));
  const ids = testers.map((tester) => tester.latest('HELLO').id);
  expect(new Set(ids).size).toBe(4);
  testers[0].box.reset();
  expect(testers[0].next('HELLO')).toMatchObject({ id: ids[0], setUp: 'fresh' });
});

test.each([0x00, 0x5a])('a board whose EEPROM another sketch filled with %i is fresh', (byte) => {
  const tester = readyBox();
  tester.box.eeprom.memory.fill(byte);
  tester.box.reset();
  expect(tester.next('HELLO').setUp).toBe('fresh');
  expect(gatherSettings(tester.ask(makeGetLine())).tiles).toEqual(straightTiles(9));
});
