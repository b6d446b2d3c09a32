import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '../support/phones.ts';
import {
  card,
  confirm,
  dialog,
  follow,
  seasonOfAll,
  show,
  tab,
} from '../support/tournament-desk.ts';
import { answerDialogs, LOOPBACK, Organiser, tvAfter } from '../support/tournament-night.ts';
import { linkAtDesk, phoneTab } from '../support/tournament-phones.ts';

const MARKUP = '<b>=1+1';
/** In the order of the draw. Whoever is earlier here wins a game on a box. */
const PEOPLE = [MARKUP, ...'Ann Bob Cy Dot Eve Fred Gus Hetty Ivy Joe Kit Lou'.split(' ')];

/** Stuck on 34 if `well`, and otherwise on 43. */
async function takeTurn(box, table, name, well) {
  box.raiseAll();
  await expect(table).toContainText(`${name} to roll`);
  box.roll([1, 1]);
  finishTurn(box, well);
}

function finishTurn(box, well) {
  box.flip(2);
  if (well) {
    box.roll([4, 5]);
    box.flip(9);
  }
  box.roll([1, 1]);
}

/** Plays the match at the table, and raises the tiles once the result has been seen. */
async function playMatch(box, table) {
  const [first, second] = await table.locator('li > :first-child').allInnerTexts();
  const firstWins = PEOPLE.indexOf(first) < PEOPLE.indexOf(second);
  await takeTurn(box, table, first, firstWins);
  await takeTurn(box, table, second, !firstWins);
  const [winner, loser] = firstWins ? [first, second] : [second, first];
  await expect(table).toContainText(`${winner} wins`);
  box.raiseAll();
  await expect(table.getByText(`${winner} wins`)).toBeHidden();
  return `${winner} beat ${loser}`;
}

async function staysText(window) {
  await expect(window.page.getByText(MARKUP).first()).toBeVisible();
  await expect(window.page.locator('b')).toHaveCount(0);
}

test('a box’s 34 is corrected to 30, and Records show 30 to 43', async ({ launch, plugIn }) => {
  const box = await plugIn();
  const app = await launch();
  const { page } = app;
  const night = await Organiser.at(app);
  const [table] = await night.create({ kind: 'single-elimination' }, ['Ann', 'Ed'], 1);
  await night.wire(table, box.path);
  await night.act({ type: 'start' });
  await show(app, night);
  await takeTurn(box, card(app, 0), 'Ann', true);
  await takeTurn(box, card(app, 0), 'Ed', false);
  await app.button('Enter it now').click();

  await tab(app, 'Draw');
  await app.button(/Ann.*34.*Ed.*43/).click();
  await dialog(app).getByRole('spinbutton', { name: 'Ann' }).fill('30');
  await app.keys('Enter');
  await app.button(/Ann.*30.*Ed.*43/).click();
  await app.button(/^Reopen the game/).click();
  await expect(page.getByText(/Your correction of its scores is dropped/)).toBeVisible();
  await app.keys('Escape');
  await app.button(/Ann.*30.*Ed.*43/).click();
  await follow(app, 'its page in Records');
  await app.says('Ann wins');
  await expect(page.getByRole('region', { name: 'Result' })).toHaveText(
    /1st.*Ann.*30.*2nd.*Ed.*43/,
  );
  await expect(page.getByRole('status', { name: 'This step' })).toContainText('Ed is stuck on 43');
  await expect(app.button(/^Correct|Set the final scores/)).toHaveCount(0);
  await app.passesAxe();
  await follow(app, 'Open its tournament');
  await app.says('The Oak Winter Cup');

  await follow(app, 'Tournaments');
  await app.button(/^Delete/).click();
  await confirm(app, 'Delete');
  await app.says('From a sign-up sheet to a champion');
  await follow(app, 'Records');
  await expect(page.getByRole('row').nth(1)).toHaveText(/^1Ann11100%030\.0$/);
  await follow(app, 'History');
  const games = page.getByRole('list', { name: 'Games' }).getByRole('link');
  await expect(games).toHaveText([/Ann.*30.*Ed.*43.*Corrected/]);
  await expect(games).not.toContainText('Unfinished');
});

test('13 players on 3 boxes reach a champion, through all that goes wrong', async ({
  launch,
  openPhone,
  plugIn,
  scratch,
}) => {
  test.slow();
  const boxes = [];
  for (const id of ['AAAA0001', 'BBBB0002', 'CCCC0003']) boxes.push(await plugIn({ id }));
  let app = await launch(['--port', boxes[0].path], LOOPBACK);

  await test.step('set up', async () => {
    await app.page.getByRole('link', { name: 'Tournaments' }).click();
    await app.page.getByRole('link', { name: 'New tournament' }).click();
    await app.page.getByLabel('Name of the tournament').fill('Winter Cup');
    await app.page.getByLabel('The draw is').selectOption('As listed');
    await app.page.getByLabel('Boxes').selectOption('3');
    await expect(app.page.getByLabel('Estimate')).toContainText('15 games');
    await app.passesAxe();
    await app.button('On to the names').click();

    await app.page.getByLabel('Name', { exact: true }).fill(MARKUP);
    await app.keys('Enter');
    const rows = PEOPLE.slice(1).map((name) => `${name};The Oak`);
    writeFileSync(scratch.file('list.csv'), ['Winter Cup 2027;', 'Name;Pub', ...rows].join('\r\n'));
    await answerDialogs(app, scratch.file('list.csv'));
    await app.button('Paste or import').click();
    await app.button('Choose a CSV').click();
    await app.button('Add 12 entrants').click();

    for (const [index, box] of boxes.entries()) {
      await app.button(`Table ${index + 1}`).click();
      await app.button('Wired box').click();
      await app.page.getByLabel('Port', { exact: true }).fill(box.path);
      await app.keys('Enter');
      await expect(dialog(app)).toContainText(`Box ${box.identity.id} is ready`);
      await app.button('Done').click();
    }
    await expect(app.page.getByLabel('Estimate')).toContainText('12 games');
    await staysText(app);
    await app.passesAxe();
    await app.button('Make the draw').click();
  });

  await test.step('an unplug in mid-turn', async () => {
    await expect(card(app, 0)).toContainText('to roll');
    boxes[0].roll([2, 3]);
    await expect(card(app, 0)).toContainText('Make 5');
    await boxes[0].unplug();
    await expect(app.page.getByRole('alert').filter({ hasText: 'Table 1:' })).toBeVisible();
    await app.passesAxe();
    expect(await playMatch(boxes[1], card(app, 1))).toBe('Cy beat Lou');
    await boxes[0].plug();
    await expect(card(app, 0)).toContainText('Make 5');
    await app.button('More about Table 1').click();
    await app.page.getByRole('menuitem', { name: 'Start the game afresh' }).click();
    await dialog(app).getByRole('button', { name: 'Start afresh' }).click();
    expect(await playMatch(boxes[0], card(app, 0))).toBe('Gus beat Hetty');
  });

  await test.step('a withdrawal', async () => {
    await tab(app, 'Entrants');
    await app.button('Withdraw Kit').click();
    await dialog(app).getByRole('button', { name: 'Withdraw' }).click();
    await expect(app.button('Bring back Kit')).toBeVisible();
    await app.passesAxe();
    await tab(app, 'Tables');
    await expect(card(app, 2)).toContainText('Dot had a walkover');
    expect(await playMatch(boxes[2], card(app, 2))).toBe(`${MARKUP} beat Gus`);
  });

  await test.step('a correction that undoes a later round', async () => {
    await tab(app, 'Draw');
    await staysText(app);
    await app.passesAxe();
    await app.button(/Gus.*Hetty/).click();
    await dialog(app).getByRole('spinbutton', { name: 'Hetty' }).fill('3');
    await app.passesAxe();
    await app.keys('Enter');
    await expect(dialog(app)).toContainText('Hetty beat Gus, 3 to 34');
    await expect(dialog(app).getByRole('listitem')).toHaveText([/<b>=1\+1 v Gus.*result is wiped/]);
    await expect(dialog(app)).toContainText('Records will show the corrected scores');
    await expect(dialog(app)).toContainText('1 game will no longer count in Records');
    await app.button('Correct it').click();
    await expect(app.button(/<b>=1\+1.*Hetty/)).toBeVisible();
    await tab(app, 'Tables');
  });

  await test.step('a kill, with one game in mid-turn and one just over', async () => {
    await takeTurn(boxes[0], card(app, 0), 'Joe', false);
    boxes[0].raiseAll();
    boxes[0].roll([1, 1]);
    await expect(card(app, 0)).toContainText('Make 2');
    await takeTurn(boxes[1], card(app, 1), 'Ivy', false);
    await takeTurn(boxes[1], card(app, 1), 'Fred', true);
    await expect(card(app, 1)).toContainText('Fred wins');
    await app.kill();

    app = await launch([], LOOPBACK);
    await expect(app.page.getByRole('link', { name: 'Back to Winter Cup' })).toBeVisible();
    await app.page.getByRole('link', { name: 'Tournaments' }).click();
    await expect(app.page.getByText('Being played')).toBeVisible();
    await app.passesAxe();
    await app.page.getByRole('link', { name: 'Winter Cup' }).click();
    await expect(card(app, 1)).toContainText('Last: Fred beat Ivy, 34 to 43');
    await expect(card(app, 0)).toContainText('Make 2');
    finishTurn(boxes[0], true);
    await card(app, 0).getByRole('button', { name: 'Enter it now' }).click();
    await expect(card(app, 0)).toContainText('Last: Eve beat Joe, 34 to 43');
  });

  const phone = await openPhone(await linkAtDesk(app));
  await phoneTab(phone, 'Tables');
  const tv = await tvAfter(app, () => app.button('TV').click());

  await test.step('the room watches', async () => {
    boxes[2].raiseAll();
    boxes[2].roll([6, 5]);
    for (const window of [phone, tv]) {
      await expect(card(window, 2)).toContainText('Make 11');
      await staysText(window);
      await window.passesAxe();
    }
    await card(app, 2).getByRole('link', { name: 'Open table' }).click();
    await app.says('Make 11');
    await app.keys('n');
    await app.page.getByRole('link', { name: 'Tournament', exact: true }).click();
    await phone.button('Draw').click();
    await staysText(phone);
  });

  await test.step('on to the champion', async () => {
    const results = [];
    while (results.length < 7) {
      const busy = app.page.getByRole('article').filter({ has: app.page.getByRole('listitem') });
      const index = Number((await busy.first().getAttribute('aria-label')).slice(-1)) - 1;
      results.push(await playMatch(boxes[index], card(app, index)));
    }
    expect(results.toSorted()).toEqual([
      `${MARKUP} beat Ann`,
      `${MARKUP} beat Cy`,
      `${MARKUP} beat Hetty`,
      'Ann beat Bob',
      'Ann beat Fred',
      'Bob beat Eve',
      'Cy beat Dot',
    ]);
    await phone.button('Champion').click();
    for (const { page } of [tv, app, phone]) {
      await expect(page.getByRole('region', { name: 'Champion' }).getByRole('heading')).toHaveText(
        MARKUP,
      );
    }
    await app.passesAxe();
    expect([...phone.errors, ...tv.errors]).toEqual([]);
  });

  await test.step('papers', async () => {
    async function saved(item, name) {
      await answerDialogs(app, scratch.file(name));
      await app.button('Print and export').click();
      await app.page.getByRole('menuitem', { name: item }).click();
      await expect(app.page.getByText(`Saved as ${scratch.file(name)}`)).toBeVisible();
      return readFileSync(scratch.file(name), 'utf8');
    }
    expect(await saved('Final places as CSV', 'places.csv')).toContain(`1,${MARKUP}\r\n2,Ann\r\n`);
    expect(JSON.parse(await saved('Everything', 'all.json')).champion.name).toBe(MARKUP);
    const pdf = await saved('Draw as PDF', 'draw.pdf');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
    expect(pdf).toContain('Fraunces');

    await app.page.getByRole('link', { name: 'Tournaments' }).click();
    await seasonOfAll(app);
    // Kit withdrew without playing, and so is worth no point to anyone.
    await expect(app.page.getByRole('row').nth(1)).toHaveText(`1${MARKUP}12111`);
    await app.passesAxe();
  });
});
