import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { boundsFor, TvPlaceFile } from '../../electron/desktop/tv-place.ts';
import { scratchFolder } from '../support/scratch.ts';

const LAPTOP = { id: 1, bounds: { x: 0, y: 0, width: 1366, height: 768 } };
const TV = { id: 2, bounds: { x: 1366, y: 0, width: 1920, height: 1080 } };
const FILLING = { tournament: null, display: TV, bounds: null };

test('the TV fills its own display again, whether that was moved or numbered afresh', () => {
  const moved = { id: 2, bounds: { ...TV.bounds, x: -1920 } };
  expect(boundsFor(FILLING, [LAPTOP, moved])).toEqual({ ...moved.bounds, fullscreen: true });
  expect(boundsFor(FILLING, [LAPTOP, { ...TV, id: 9 }])).toEqual({
    ...TV.bounds,
    fullscreen: true,
  });
});

test('it does not cover the laptop while its display is missing', () => {
  expect(boundsFor(FILLING, [LAPTOP])).toBeNull();
});

test('a window stays within a display that has shrunk', () => {
  const place = { ...FILLING, bounds: { x: 1866, y: 200, width: 1366, height: 600 } };
  const smaller = { id: 2, bounds: { x: 1366, y: 0, width: 1280, height: 720 } };
  expect(boundsFor(place, [LAPTOP, smaller])).toEqual({
    x: 1366,
    y: 120,
    width: 1280,
    height: 600,
    fullscreen: false,
  });
});

test('the last thing written is what is read, and a spoilt file opens no TV', async () => {
  const scratch = scratchFolder();
  onTestFinished(() => scratch.remove());
  mkdirSync(scratch.file('data/window'), { recursive: true });
  const file = new TvPlaceFile(scratch.file('data'));
  await Promise.all([file.write(null), file.write(FILLING)]);
  expect(await file.read()).toEqual(FILLING);
  await Promise.all([file.write(FILLING), file.write(null)]);
  expect(await file.read()).toBeNull();
  writeFileSync(scratch.file('data/window/tv.json'), '{"tournament":"../rules"');
  expect(await file.read()).toBeNull();
});
