import { expect, test } from 'vitest';
import { makeAppLine } from '../../firmware-protocol/app-frames.ts';
import { makeWatchLine } from '../../firmware-protocol/set-up-requests.ts';
import { freshBox, readyBox } from './set-up.ts';

const show = (lamp) => makeAppLine({ type: 'SHOW', lamp, tilesToFix: '000000000' });

/** The colours and the notes, to the nearest 10 Hz, of the second after a SHOW. */
function observe({ box }, lamp) {
  const colours = new Set();
  const notes = [];
  box.send(show(lamp));
  box.run(60);
  for (let beat = 0; beat < 8; beat++) {
    colours.add(box.indicators.lamp);
    if (box.indicators.note) notes.push(Math.round(box.indicators.note / 10) * 10);
    box.run(125);
  }
  return { colours: [...colours], notes };
}

test('each lamp state has a look of its own', () => {
  const tester = readyBox();
  expect(observe(tester, 'roll')).toEqual({ colours: ['green'], notes: [] });
  expect(observe(tester, 'flip')).toEqual({ colours: ['amber'], notes: [] });
  expect(observe(tester, 'warn')).toEqual({ colours: ['red', 'off'], notes: [440, 440] });
  const win = observe(tester, 'win');
  expect(win.colours).toEqual(['green', 'red']);
  expect(win.notes).toHaveLength(4);
  expect(observe(tester, 'idle')).toEqual({ colours: ['off'], notes: [] });
});

test('a repeated warning does not sound again', () => {
  const tester = readyBox();
  observe(tester, 'warn');
  expect(observe(tester, 'warn').notes).toEqual([]);
});

test('the lamp goes out when the app falls silent', () => {
  const tester = readyBox();
  tester.ask(show('roll'), 2900);
  expect(tester.box.indicators.lamp).toBe('green');
  tester.box.run(200);
  expect(tester.box.indicators.lamp).toBe('off');
});

test('a lamp that is not said to be fitted lights only while set-up watches', () => {
  const tester = freshBox();
  tester.ask(show('roll'));
  expect(tester.box.indicators.lamp).toBe('off');
  tester.ask([makeWatchLine(true), show('roll')]);
  expect(tester.box.indicators.lamp).toBe('green');
});
