// What any box must do, whoever wrote its firmware.
import { describe, expect, test } from 'vitest';
import { makeAppLine } from '../../firmware-protocol/app-frames.ts';
import { HEARTBEAT_MS } from '../../firmware-protocol/box-frames.ts';
import { noise } from '../../firmware-protocol/faults.ts';
import { makeLine, MAX_FRAME_BYTES } from '../../firmware-protocol/line.ts';
import { Chance } from '../emulator/chance.ts';
import { CLEAR_MS, ROLL_MS } from '../emulator/measure.ts';
import { BOX_ID } from '../emulator/set-up.ts';
import { BOTH_BOXES } from './both-boxes.ts';

const WHO = makeAppLine({ type: 'WHO' });
const typesOf = (frames) => frames.map(({ type }) => type);
const paddedWho = (bytes) => makeLine(['WHO', 'x'.repeat(bytes - '$WHO,*0000'.length)]);

describe.each(BOTH_BOXES)('$name', ({ ready }) => {
  test('greets at power-up, and a STATE follows', () => {
    const [hello, state] = ready().since(0);
    expect(hello).toMatchObject({ id: BOX_ID, tileCount: 9, features: ['dice', 'button', 'lamp'] });
    expect(state).toMatchObject({ tiles: '111111111', tray: 'empty', roll: null, presses: 0 });
  });

  test.each([
    ['as it is', WHO],
    ['with a CR', WHO.replace('\n', '\r\n')],
    ['with its checksum in small letters', '$WHO*2a8c\n'],
    ['after boot noise', `\xff\x00$ST${WHO}`],
    ['after a modem command', `AT+GCAP\r${WHO}`],
    ['with fields from a later version', makeLine(['WHO', 'extra'])],
    ['of the greatest length, with a CR', paddedWho(MAX_FRAME_BYTES).replace('\n', '\r\n')],
    ['after junk', noise(new Chance(1).below, 600) + WHO],
    ['after a line without end', `$${'A'.repeat(600)}${WHO}`],
  ])('answers WHO %s', (_, text) => {
    expect(typesOf(ready().ask(text, 100))).toEqual(['HELLO', 'STATE']);
  });

  test.each([
    ['a wrong checksum', '$WHO*2A8D\n'],
    ['no checksum', '$WHO\n$*\n$\n\n'],
    ['an unknown frame', makeLine(['WHOM'])],
    ['a frame that is too long', paddedWho(MAX_FRAME_BYTES + 1)],
    ['a frame that is not plain text', makeLine(['WHO', '\x00'])],
    ['SHOW', makeAppLine({ type: 'SHOW', lamp: 'warn', tilesToFix: '000100000' })],
  ])('makes no answer to %s', (_, text) => {
    expect(ready().ask(text, 100)).toEqual([]);
  });

  test('sends a STATE at least every 250 ms, and nothing else unasked', () => {
    const tester = ready();
    tester.box.run(2000);
    const states = tester.since(1);
    expect(new Set(typesOf(states))).toEqual(new Set(['STATE']));
    const times = [...states.map(({ at }) => at), tester.box.now];
    const gaps = times.slice(1).map((at, index) => at - times[index]);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(HEARTBEAT_MS);
  });

  test('reports each flip without waiting for the heartbeat', () => {
    const tester = ready();
    const seen = [1, 9, 1].map((tile) => {
      tester.box.flip(tile);
      tester.box.run(20);
      return tester.state.tiles;
    });
    expect(seen).toEqual(['011111111', '011111110', '111111110']);
  });

  test('notes the tiles when the dice stop, and reports the roll later', () => {
    const tester = ready();
    tester.box.throwDice([3, 5]);
    tester.box.run(400);
    tester.box.flip(8);
    tester.box.run(20);
    expect(tester.state).toMatchObject({ tiles: '111111101', tray: 'moving', roll: null });
    tester.box.run(400);
    expect(tester.state.tray).toBe('still');
    expect(tester.state.roll).toEqual({ number: 1, dice: [3, 5], tilesAtRoll: '111111111' });
  });

  test('keeps a roll when the dice are lifted, and counts an equal one again', () => {
    const tester = ready();
    for (const number of [1, 2]) {
      tester.box.throwDice([2, 2]);
      tester.box.run(ROLL_MS);
      tester.box.liftDice();
      tester.box.run(CLEAR_MS);
      expect(tester.state).toMatchObject({ tray: 'empty', roll: { number, dice: [2, 2] } });
    }
  });

  test('reports a roll of one die', () => {
    const tester = ready();
    tester.box.throwDice([4]);
    tester.box.run(1800);
    expect(tester.state).toMatchObject({ tray: 'still', roll: { number: 1, dice: [4] } });
  });

  test('counts presses', () => {
    const tester = ready();
    for (const presses of [1, 2, 3]) {
      tester.box.press();
      tester.box.run(100);
      expect(tester.state.presses).toBe(presses);
    }
  });

  test('comes back from a reset with its id and tiles, a new boot, and no roll', () => {
    const tester = ready();
    tester.box.throwDice([6, 1]);
    tester.box.press();
    tester.box.flip(7);
    tester.box.run(ROLL_MS);
    const { boot } = tester.state;
    const from = tester.heard.length;
    tester.box.reset();
    tester.box.run(1000);
    expect(tester.since(from)[0]).toMatchObject({ type: 'HELLO', id: BOX_ID });
    expect(tester.state).toMatchObject({
      tiles: '111111011',
      tray: 'still',
      roll: null,
      presses: 0,
    });
    expect(tester.state.boot).not.toBe(boot);
  });

  test('says nothing of a tray or a button that is not fitted', () => {
    const tester = ready([]);
    tester.box.throwDice([3, 5]);
    tester.box.press();
    tester.box.run(ROLL_MS);
    expect(tester.latest('HELLO').features).toEqual([]);
    expect(tester.state).toMatchObject({ tray: 'empty', roll: null, presses: 0 });
  });
});
