// Who may open a camera and when, and what happens when it fails. Chromium's test pattern is the picture.
import type { Page } from '@playwright/test';
import { answerDialogs } from '../features/boxes/walk-guide.ts';
import { setUpOf } from '../features/cameras/pretend-set-up.ts';
import { expect, test } from '../support/app.ts';
import {
  askForCameraAtTable,
  failCamera,
  followTracks,
  TEST_PATTERN,
} from '../support/camera-films.ts';
import { Organiser } from '../support/tournament-night.ts';

const askFor = (page: Page, wanted: object) =>
  page.evaluate(
    (constraints) =>
      navigator.mediaDevices.getUserMedia(constraints).then(
        (stream) => stream.getTracks().forEach((track) => track.stop()) ?? 'given',
        ({ name }) => name,
      ),
    wanted,
  );

test('only video is given, only to the main window, and only while a camera is in use', async ({
  launch,
}) => {
  const app = await launch([TEST_PATTERN]);
  const { page, electron } = app;
  const liveTracks = await followTracks(app);
  expect(await askFor(page, { video: true })).toBe('NotAllowedError');
  expect(page.workers()).toEqual([]);

  await app.button('Play by camera').click();
  await app.button('Next').click();
  const corner = app.button('First corner');
  await corner.focus();
  await app.keys('Shift+ArrowRight');
  const before = await corner.boundingBox();
  await app.keys('Shift+ArrowDown');
  expect((await corner.boundingBox()).y).toBeGreaterThan(before.y + 20);
  await corner.hover();
  await page.mouse.down();
  await page.mouse.move(300, 300);
  await page.mouse.up();
  const { x, width } = await corner.boundingBox();
  expect(x + width / 2).toBeCloseTo(300, -0.5);

  expect(await askFor(page, { video: true })).toBe('given');
  expect(await askFor(page, { audio: true })).toBe('NotAllowedError');
  expect(await askFor(page, { audio: true, video: true })).toBe('NotAllowedError');
  // The worker's policy lets it load the app's own files, and nothing else.
  const fetched = await page.workers()[0].evaluate(() =>
    fetch('data:,1').then(
      () => 'yes',
      () => 'no',
    ),
  );
  expect(fetched).toBe('no');
  app.errors.length = 0;

  const organiser = await Organiser.at(app);
  await organiser.create({ kind: 'single-elimination' }, ['Ann', 'Bob'], 1);
  const [tv] = await Promise.all([electron.waitForEvent('window'), organiser.showOnTv()]);
  await tv.locator('main').waitFor();
  expect(await askFor(tv, { video: true })).toBe('NotAllowedError');

  await page.getByRole('link', { name: 'Records' }).click();
  await expect.poll(liveTracks).toBe(0);
  await expect.poll(() => page.workers()).toEqual([]);
  expect(await askFor(page, { video: true })).toBe('NotAllowedError');
});

test('a camera that fails says why, and comes back by itself, as it does after a reload', async ({
  launch,
  scratch,
}) => {
  const app = await launch([TEST_PATTERN]);
  await followTracks(app);
  // In another socket, a camera has another id.
  const device = { id: 'the id that it had', label: 'fake_device_0' };
  await app.call('cameras.save', {
    camera: null,
    name: 'Snug',
    device,
    setUp: setUpOf(9),
    beside: null,
  });
  await app.button('Play by camera').click();
  // The pattern is no box, so whatever is made of it shows only that pictures are being read.
  const isWatching = () => app.says(/Player 1|cannot see the box/);
  await isWatching();
  await app.page.getByTitle('Show the camera’s picture').click();
  await app.button('Start recording').click();
  await expect(app.page.getByLabel('What the camera sees')).toBeVisible();
  await app.page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(app.page.getByLabel('What the camera sees')).toBeVisible();

  await failCamera(app, 'NotFoundError');
  await app.says('The camera is unplugged');
  await test.step('what was recorded before can still be saved', async () => {
    await answerDialogs(app, scratch.file('bug.shutbox-recording'));
    await app.page.getByTitle('Show the camera’s picture').click();
    await app.button('Save the recording').click();
    await expect(app.page.getByText('Saved as')).toBeVisible();
    await app.page.getByRole('link', { name: 'Back to the game' }).click();
  });
  await failCamera(app, 'NotReadableError');
  await app.says('The camera is busy');
  await failCamera(app, null);
  await isWatching();

  await failCamera(app, 'NotAllowedError');
  await app.says('Shutbox may not use the camera');
  await app.page.reload();
  const window = await app.window();
  await window.evaluate((one) => one.hide());
  await isWatching();
});

test('a table is not left on its old box by a camera that was never picked', async ({ launch }) => {
  const app = await launch();
  await askForCameraAtTable(app);
  await app.button('Done').click();
  await expect(app.page.getByRole('dialog')).toContainText('Choose which camera');
});
