import encodeJpeg, { init as startJpegEncoder } from '@jsquash/jpeg/encode.js';
import { readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { shutboxToEnd } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { Script } from '../video/script.ts';

const scratch = scratchFolder();
afterAll(scratch.remove);

const script = new Script({ box: 'pine', seed: 3, view: { tilt: 10 } }).throw([2, 5]).wait(100);
const video = script.film();
const truth = video.diceAt(script.nowMs).toSorted((a, b) => a.x - b.x);
const near = ({ face, x, y }: { face: number; x: number; y: number }) => ({
  face,
  x: expect.closeTo(x, -1),
  y: expect.closeTo(y, -1),
  sure: true,
});

/** An EXIF segment with one tag, which says that the picture is upside down. */
const UPSIDE_DOWN = Buffer.from(
  'ffe10022' +
    '457869660000' +
    '4d4d002a00000008' +
    '0001' +
    '011200030000000100030000' +
    '00000000',
  'hex',
);

beforeAll(async () => {
  const picture = video.pictureAt(script.nowMs);
  const png = PNG.sync.write({ ...picture, data: Buffer.from(picture.data) } as PNG, {
    filterType: 0,
    deflateLevel: 1,
  });
  const wasmBinary = readFileSync('node_modules/@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm');
  await startJpegEncoder({ wasmBinary });
  const jpeg = Buffer.from(await encodeJpeg(picture as ImageData));
  const huge = Buffer.from(png);
  huge.writeUInt32BE(900_000, 16);

  const files = {
    'dice.png': png,
    'dice.jpg': jpeg,
    'turned.jpg': Buffer.concat([jpeg.subarray(0, 2), UPSIDE_DOWN, jpeg.subarray(2)]),
    'empty.png': PNG.sync.write(new PNG({ width: 64, height: 64 })),
    'cut.jpg': jpeg.subarray(0, jpeg.length / 2),
    'header.jpg': jpeg.subarray(0, 40),
    'cut.png': png.subarray(0, png.length / 2),
    'words.jpg': 'not a picture',
    'huge.png': huge,
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(scratch.file(name), bytes);
});

test('--json prints a line for each photograph, with places as a viewer shows them', async () => {
  const files = ['dice.png', 'empty.png', 'dice.jpg', 'turned.jpg'].map(scratch.file);
  const run = await shutboxToEnd(['read-dice', '--json', ...files]);
  const { width, height } = video.size;
  const turned = truth.map(({ face, x, y }) => ({ face, x: width - x, y: height - y })).reverse();

  expect(run).toMatchObject({ code: 0, err: [] });
  expect(run.events()).toEqual(
    [truth, [], truth, turned].map((dice, index) => ({ file: files[index], dice: dice.map(near) })),
  );
});

test('without --json, it prints the faces from left to right', async () => {
  const [dice, empty] = ['dice.jpg', 'empty.png'].map(scratch.file);
  const { out } = await shutboxToEnd(['read-dice', dice, empty]);
  expect(out).toEqual([`${dice}: ${truth[0].face} ${truth[1].face}`, `${empty}: no dice`]);
});

test('a file that cannot be read is named with the cause, and the rest are still read', async () => {
  const causes = {
    'cut.jpg': 'cut short',
    'header.jpg': 'cut short',
    'cut.png': 'cut short',
    'words.jpg': 'not a JPEG or PNG',
    'huge.png': 'million pixels',
    'missing.jpg': 'no such file',
  };
  const files = [...Object.keys(causes), 'dice.jpg'].map(scratch.file);
  const run = await shutboxToEnd(['read-dice', '--json', ...files]);

  expect(run.code).toBe(2);
  expect(run.err).toEqual(files.slice(0, -1).map((file) => expect.stringContaining(file)));
  expect(run.events()).toEqual([
    ...Object.values(causes).map((cause, index) => ({
      file: files[index],
      dice: [],
      error: expect.stringContaining(cause),
    })),
    { file: files.at(-1), dice: truth.map(near) },
  ]);
});
