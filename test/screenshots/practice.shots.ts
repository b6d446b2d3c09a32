import { STANDARD } from '../../electron/core/game/rules.ts';
import { test } from '../support/app.ts';
import { shoot } from './shoot.ts';

test('practice, its review, a drill and the lesson', async ({ launch, plugIn }) => {
  const box = await plugIn();
  const app = await launch(['--port', box.path]);
  await app.page.getByRole('link', { name: 'Practice' }).click();
  await app.says('Practice');
  await app.page.getByLabel('Name of player 1').fill('Ann');
  await shoot(app, 'practice');
  await app.button('On your wired box').click();
  await app.says('Ann to roll');
  box.roll([6, 5]);
  await app.says('Make 11');
  await shoot(app, 'practice-hint');
  await app.button('Compare rolls').click();
  await shoot(app, 'practice-compare');
  await app.keys('Escape');
  box.flip(1);
  await shoot(app, 'practice-half-a-move');
  box.flipAll(8, 2);
  await shoot(app, 'practice-move-down');
  box.roll([6, 3]);
  box.flip(9);
  box.roll([4, 3]);
  box.flip(7);
  await shoot(app, 'practice-dice');
  await app.button('Set up').click();
  await app.says('Set up a position');
  await shoot(app, 'practice-set-up');
  await app.button(/^Back$/).click();
  await app.says(/to roll/);
  box.roll([1, 1]);
  await app.says(/^Ann is stuck/);
  await app.page.screenshot({ path: 'screenshots/practice-turn-over-1366.png' });
  await app.says(/Lofty rolled/);
  await app.page.screenshot({ path: 'screenshots/practice-computer-1366.png' });
  await app.page.getByRole('link', { name: 'Review' }).waitFor({ timeout: 40_000 });
  await shoot(app, 'practice-result');
  await app.page.getByRole('link', { name: 'Review' }).click();
  await app.says(/^Review: /);
  await shoot(app, 'review');

  await app.page.getByRole('link', { name: 'Drill the mistakes' }).click();
  await app.button('Your own mistakes').click();
  await app.says(/You rolled/);
  await shoot(app, 'drill');
  await app.keys('7', '4');
  await shoot(app, 'drill-answered');
  await app.button('Stop').click();
  await shoot(app, 'drills-missed');
  await app.button('Traps').click();
  await app.says(/You rolled|One die or two/);
  await shoot(app, 'trap');
  await app.button('Stop').click();
  for (const dealtAt of [Date.now(), Date.now() + 1]) {
    await app.call('drills.answer', {
      player: { name: 'Ann' },
      kind: 'traps',
      dealtAt,
      position: 'p',
      right: dealtAt % 2 === 0,
    });
  }
  await app.page.getByLabel('Name').fill('ann');
  await shoot(app, 'drills');

  await app.page.getByRole('link', { name: 'Practice' }).click();
  await app.button('Review a game').click();
  await app.page.getByText(/best choices/).waitFor();
  await shoot(app, 'past-games');
  await app.keys('Escape');
  await app.button('First lesson').click();
  await app.says('Roll the dice');
  await shoot(app, 'lesson');
  for (let step = 0; step < 5; step++) await app.button('Skip').click();
  await app.keys('6', '4');
  await shoot(app, 'lesson-advice');
  await app.keys('Enter');
  for (let step = 0; step < 3; step++) await app.button('Skip').click();
  await app.keys('2');
  await shoot(app, 'lesson-sevens');
  await app.keys('Enter', '8', '2');
  await shoot(app, 'lesson-last');
});

test('many players, long names and large scores', async ({ launch }) => {
  const app = await launch();
  const seats = Array.from({ length: 10 }, (_, index) => ({
    name: `Wilhelmina Featherstonehaugh-Cholmondeley ${index + 1}`,
  }));
  await app.button('Add a computer').click();
  await shoot(app, 'start-computer');
  const rules = { ...STANDARD, tiles: 12, scoring: 'digits', rounds: 2 };
  await app.call('table.start', { table: 'home', box: { kind: 'plain' }, rules, seats });
  await app.page.getByRole('link', { name: 'Back to it' }).click();
  await shoot(app, 'real-game-uncoached');
  await app.button('Odds and hints').click();
  await app.page.getByRole('radio', { name: 'Always' }).check();
  await app.page.getByText('With hints', { exact: true }).waitFor();
  await app.keys('6', '6');
  await app.says('Make 12');
  await shoot(app, 'real-game-hints');
  await app.keys('9', '3', '1', '1');
  await app.says('Make 2');
  await app.page.evaluate(() => (location.hash = '/practice'));
  await app.button('Practise on screen').click();
  await shoot(app, 'practice-set-aside');
  await app.button('Cancel').click();
  await app.call('table.clear', { table: 'home' });
  const [{ id }] = await app.call('games.unfinished');
  await app.call('games.abandon', { game: id });
  await app.page.evaluate((game) => (location.hash = `/review/${game}`), id);
  await app.says(/^Review: /);
  await shoot(app, 'review-crowded');
});

test('six players beside a hint, and a lone player with a review', async ({ launch }) => {
  const app = await launch();
  async function start(rules, names) {
    const seats = names.map((name) => ({ name }));
    await app.call('practice.start', { box: { kind: 'simulated' }, rules, seats, hints: 'always' });
    await app.page.evaluate(() => (location.hash = '/table/home'));
    await app.says('Ann to roll');
    await app.call('practice.setUp', { open: [1, 2, 3, 4, 5, 6, 7, 8, 9], dice: [6, 6] });
    await app.says('Make 12');
  }
  const six = ['Ann', 'Bob', 'Cy', 'Di', 'Edwina', 'Florence'];
  await start(STANDARD, six);
  await shoot(app, 'practice-six');
  await start({ ...STANDARD, rounds: 3 }, six);
  await shoot(app, 'practice-six-rounds');
  await start(STANDARD, ['Ann']);
  await app.keys('5', '4', '3');
  await shoot(app, 'practice-alone');
  await app.scorer(/^Forfeit/);
  await app.page.getByRole('link', { name: 'Review' }).click();
  await app.says(/^Review: /);
  await shoot(app, 'review-alone');
  await app.page.getByRole('radio', { name: 'Shut the box' }).check();
  await app.page.getByRole('heading', { name: 'Shut boxes to expect' }).waitFor();
  await shoot(app, 'review-alone-shut');
});
