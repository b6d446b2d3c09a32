import { loopbackAddress } from '../support/network.ts';
import { expect, test } from '../support/phones.ts';
import { card, show } from '../support/tournament-desk.ts';
import { Organiser } from '../support/tournament-night.ts';
import { codesAtDesk, findName, linkAtDesk, sendScores } from '../support/tournament-phones.ts';

test('a tournament is finished with scores entered only from phones, through a dispute and a kill', async ({
  launch,
  openPhone,
}) => {
  const env = { SHUTBOX_PHONE_ADDRESS: loopbackAddress() };
  let app = await launch([], env);
  const night = await Organiser.at(app);
  await night.create({ kind: 'single-elimination', finalBestOf: 3 }, ['Ann', 'Bob'], 1);
  await show(app, night);
  const link = await linkAtDesk(app);
  const [code] = await codesAtDesk(app);
  const [ann, bob, cy] = await Promise.all([link, link, link].map(openPhone));

  await test.step('two find their names, and one signs up', async () => {
    await app.button('Phones').click();
    await app.page.getByLabel('Let people sign up').check();
    await app.keys('Escape');
    await findName(ann, 'Ann');
    await findName(bob, 'Bob');
    await cy.button('Sign up').click();
    await cy.page.getByLabel('Your name').fill('<b>Cy');
    await cy.button('Sign up').click();
    await cy.says('You are entered');
    await app.button('Make the draw').click();
    await ann.says('You have a bye in the semi-finals');
    await bob.page.reload();
    await bob.says('Go to Table 1');
    await expect(bob.page.getByText('Semi-finals, against <b>Cy.')).toBeVisible();
  });

  await test.step('an entry outlasts a kill, and is confirmed', async () => {
    await bob.page.goto(code);
    await bob.says('Enter the scores');
    await sendScores(bob, { Bob: 7, '<b>Cy': 21 });
    await bob.says('Waiting to be confirmed');
    await app.kill();
    app = await launch([], env);
    await show(app, night);
    await expect(card(app, 0).getByRole('button', { name: 'Check the scores' })).toBeVisible();
    await cy.page.reload();
    await cy.says('Are these right?');
    await cy.button('Confirm').click();
    await cy.says('You are out');
    await expect(cy.page.getByText('You finished 3rd of 3.')).toBeVisible();
  });

  await test.step('the final: a dispute, a tie and a decider', async () => {
    await ann.says('Go to Table 1');
    await ann.page.goto(code);
    await ann.says('Enter the scores');
    await sendScores(ann, { Ann: 4, Bob: 12 });
    await bob.button('These are wrong').click();
    await sendScores(bob, { Ann: 14 });
    await ann.says('The desk will decide');
    const dispute = app.page.getByRole('region', { name: 'From phones' });
    await expect(dispute.getByRole('mark')).toHaveText(['4', '14']);
    await app.passesAxe();
    await app.button('Accept, as Bob says').click();

    await expect(ann.page.getByText('Final, game 2')).toBeVisible();
    await sendScores(ann, { Ann: 9, Bob: 9 });
    await expect(ann.page.getByRole('alert')).toContainText('The scores are level');
    await ann.page.getByLabel('Winner').selectOption('Ann');
    await ann.button('Send the scores').click();
    await bob.button('Confirm').click();

    await expect(bob.page.getByText('Final, game 3')).toBeVisible();
    await sendScores(bob, { Ann: 0, Bob: 30 });
    await ann.button('Confirm').click();
  });

  await ann.says('You have won!');
  await bob.says('You finished 2nd of 3');
  await expect(app.page.getByRole('region', { name: 'Champion' }).getByRole('heading')).toHaveText(
    'Ann',
  );
  const rounds = await app.call('tournament.schedule', { id: night.id });
  const games = rounds.flatMap(({ matches }) => matches.flatMap((match) => match.games));
  expect(
    games.map(({ scores }) => Object.fromEntries(scores.map(({ name, score }) => [name, score]))),
  ).toEqual([
    { Bob: 7, '<b>Cy': 21 },
    { Ann: 14, Bob: 12 },
    { Ann: 9, Bob: 9 },
    { Ann: 0, Bob: 30 },
  ]);
});
