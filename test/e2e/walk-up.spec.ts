import { LEFT_ALONE_MS } from '../../electron/api/walk-up-view.ts';
import { shutboxToEnd } from '../support/cli.ts';
import { expect, test } from '../support/phones.ts';
import { PubNight } from '../support/pub-night.ts';
import { storedGames } from '../support/stored-games.ts';
import { watchViews } from '../support/tournament-night.ts';
import { tvAfter } from '../support/tournament-night.ts';

test('a night runs itself through fiddling, walk-aways, an unplug and a power cut', async ({
  launch,
  plugIn,
  openPhone,
  scratch,
}) => {
  const pub = await new PubNight().open(launch, await plugIn());
  await pub.play({ fiddling: true });
  await pub.play({ during: () => pub.powerCut() });
  await pub.challengerLeaves('time');
  await pub.play({ fiddling: true, during: pub.unplug });
  await pub.challengerLeaves('next player');
  await pub.opponentLeaves();
  await pub.play({ fiddling: true });
  await pub.checkBoard();

  const { app, box } = pub;
  const phone = await openPhone(pub.link);
  await test.step('strangers can join, and do nothing else', async () => {
    // As a dead key and a letter arrive.
    const input = await app.page.context().newCDPSession(app.page);
    await input.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
    await input.send('Input.insertText', { text: 'Á' });
    await app.page.keyboard.type('n');
    await expect(app.page.getByLabel('Your name')).toHaveValue('Án');
    await app.keys('Escape');
    await expect(app.page.getByRole('dialog')).toHaveCount(0);

    await app.page.keyboard.type('Guest\n');
    await expect(app.page.getByRole('alert')).toBeVisible();
    await app.page.keyboard.type('Zoë\n');
    await expect.poll(() => pub.texts('.next li .name')).toEqual([...pub.queue, 'Zoë']);
    await phone.page.getByLabel('Your name').fill('Yan');
    await phone.button('Join the queue').click();
    await phone.says(`${pub.queue.length + 1} ahead of you`);
    await phone.suitsPhones();
    await expect.poll(() => pub.texts('.next li .name')).toEqual([...pub.queue, 'Zoë', 'Yan']);

    await app.page.evaluate(() => (location.hash = '/records'));
    await expect(app.page).toHaveURL(/#\/walk-up$/);
    await expect(app.call('records.history', { real: true })).rejects.toThrow('PIN');
    const window = await app.window();
    await window.evaluate((own) => own.close());
    await expect
      .poll(() => app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu() === null))
      .toBe(true);
    await app.passesAxe();
  });

  await test.step('the landlord empties the queue, and a guest claims a go', async () => {
    await pub.unlock();
    await app.button('Take Yan out').waitFor();
    const { id } = (await (await watchViews(app))('walk-up')).queue.at(-1);
    await app.call('players.rename', { player: id, name: 'Yann' });
    await expect(phone.page.getByRole('status').getByText('Yann')).toBeVisible();
    for (const name of [...pub.queue, 'Zoë', 'Yann']) {
      await app.button(`Take ${name} out`).press('Enter');
      await expect(app.button(`Take ${name} out`)).toHaveCount(0);
    }
    await app.button('Done').click();
    box.roll([1, 1]);
    box.flip(2);
    box.roll([1, 1]);
    await app.says('Guest scores 43');
    await app.button('Claim it').waitFor();
    await app.keys('Space');
    await app.button('Cancel').click();
    // A name that is simply typed can claim it too.
    await app.page.keyboard.type('Z');
    await app.page.getByLabel('Your name').fill('Zoë');
    await app.button('That 43 was mine').click();
    await expect(app.page.getByText('Last game: Zoë scored 43.')).toBeVisible();
    await expect(app.call('walkUp.stop')).rejects.toThrow('PIN');
  });

  await test.step('a play-off shows the score to beat', async () => {
    await app.call('walkUp.add', { name: 'Al' });
    function turn(...tiles) {
      box.raiseAll();
      for (const tile of tiles) {
        box.roll([1, tile - 1]);
        box.flip(tile);
      }
      box.roll([1, 1]);
    }
    turn(2);
    turn(2);
    turn(7, 2);
    const scores = app.page.getByRole('region', { name: 'Scores' });
    await expect(scores).toHaveText(`Play-offAl36${pub.holder}–`);
    turn(2);
    await app.says('Al wins');
    box.raiseAll();
  });

  await test.step('the PIN opens the records, and stops walk-up', async () => {
    await pub.unlock();
    await app.page.getByRole('link', { name: 'Records' }).click();
    await expect(app.page.getByRole('row', { name: /Zoë/ })).toBeVisible();
    const [sections, network] = await Promise.all(
      [app.page.getByRole('link', { name: 'Boxes' }), app.button('Network on')].map((one) =>
        one.boundingBox(),
      ),
    );
    expect(sections.x + sections.width).toBeLessThan(network.x);
    const tv = await tvAfter(app, () => app.call('window.showOnTv', { tournament: null }));
    await app.page.getByRole('link', { name: 'Back to walk-up' }).click();
    await expect.poll(() => app.call('walkUp.settings').catch(String)).toContain('PIN');
    await (await tv.window()).evaluate((own) => own.close());

    await app.page.clock.install();
    await pub.unlock();
    await app.page.getByRole('link', { name: 'Records' }).click();
    await expect(app.page).toHaveURL(/#\/records/);
    await app.page.clock.fastForward(LEFT_ALONE_MS);
    await expect(app.page).toHaveURL(/#\/walk-up$/);
    expect(tv.page.isClosed()).toBe(false);
    await expect.poll(() => app.call('walkUp.settings').catch(String)).toContain('PIN');
    await pub.unlock();
    await app.button('Stop walk-up').click();
    await expect(app.button('Start walk-up')).toBeVisible();
  });

  await pub.close();
  const { out } = await shutboxToEnd([
    'export',
    '--format',
    'json',
    '--data-dir',
    scratch.file('data'),
  ]);
  expect(storedGames(out.join('\n'))).toEqual([...pub.games, 'Zoë 43', `Al 43, ${pub.holder} 43`]);
});
