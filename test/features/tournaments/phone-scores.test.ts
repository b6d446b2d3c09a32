import { expect, test } from 'vitest';
import { failWrites, FOUR, history, KNOCKOUT, openTournaments } from './open-tournaments.ts';

const GONE = 'no longer waiting';

/** A tournament under way, in which entrant n has the phone at n - 1. */
async function night(format, people, tableCount = 1, settings = {}) {
  const opened = await openTournaments();
  const tables = await opened.organiser.create(format, people, tableCount, settings);
  await opened.organiser.act({ type: 'start' });
  const phones = [];
  for (const index of people.keys())
    phones.push(await (await opened.joinOnPhone()).pick(index + 1));
  const code = (table = 0) => opened.view(`phones:${opened.organiser.id}`).codes[tables[table]];
  const atDesk = () => opened.view(`phone-desk:${opened.organiser.id}`).games;
  return { ...opened, tables, phones, code, atDesk };
}

const stepOf = async (phone) => (await phone.heard()).own.scoring?.step;

test('scores need the table’s code and a second phone, and a stale phone scores nothing', async () => {
  const { app, organiser, tables, phones, code, joinOnPhone } = await night(KNOCKOUT, FOUR, 2);
  const [ann, bob, , dot] = phones;
  await expect(ann.score([5, 12])).rejects.toThrow('Scan the code on Table 1');
  await ann.scan(code(1));
  expect(await stepOf(ann)).toBe('scan');
  const revoked = code();
  await ann.scan(revoked);
  await organiser.ask('phones.renew', { table: tables[0] });
  await expect(ann.score([5, 12])).rejects.toThrow('Scan the code');
  expect((await app.phone(revoked)).identity.role).toBe('stranger');

  await ann.scan(code());
  await expect(ann.score([5, 46])).rejects.toThrow('46 is too high');
  await expect(ann.score([5, 5])).rejects.toThrow('The scores are level');
  await ann.score([5, 13]);
  const mistyped = (await dot.heard()).confirmation();
  await ann.score([5, 12]);
  await expect(dot.call('entrant.confirm', mistyped)).rejects.toThrow('have just been changed');
  await expect(ann.confirm()).rejects.toThrow('Somebody else must confirm');
  const right = ann.confirmation();
  await expect(bob.call('entrant.confirm', right)).rejects.toThrow(GONE);
  const impostor = await (await joinOnPhone()).pick(4);
  await expect(impostor.call('entrant.confirm', right)).rejects.toThrow('a player’s own phone');

  // The same phone under the opponent's name, once that is free.
  await dot.call('entrant.forget');
  await ann.pick(4);
  expect([ann.own.right, await stepOf(ann)]).toEqual(['holds', 'wait']);
  await expect(ann.confirm()).rejects.toThrow('Somebody else must confirm');
  await ann.score([5, 12]);
  expect(await history(app)).toEqual([]);
  await ann.pick(1);
  await ann.score([5, 12]);

  await dot.pick(4);
  const taps = [right, right].map((tap) => dot.client.dispatch('entrant.confirm', tap));
  expect((await Promise.all(taps)).map(({ ok }) => ok)).toEqual([true, false]);
  expect(await history(app)).toEqual(['Ann 5, Dot 12 (Typed)']);

  await organiser.typeResults(1);
  expect(await stepOf(ann)).toBe('enter');
  await expect(ann.score([1, 2], { position: right.position })).rejects.toThrow(GONE);
  expect(await stepOf(dot)).toBeUndefined();
});

test('a best of three: a dispute outlasts a restart, and the desk settles or overrules', async () => {
  const opened = await night({ ...KNOCKOUT, bestOf: 3 }, ['Ann', 'Bob']);
  const { app, organiser, draw, phones, code, atDesk } = opened;
  const [ann, bob] = phones;
  await ann.scan(code());
  await ann.score([5, 12]);
  await (await bob.heard()).score([15, 12]);
  expect([await stepOf(ann), await stepOf(bob)]).toEqual(['disputed', 'disputed']);
  await organiser.act({ type: 'take-off', match: 0 });

  await opened.restart();
  for (const phone of phones) await phone.reconnect(await app.listen());
  const [{ position, claims }] = atDesk();
  expect(claims.map(({ by, winner }) => [by.name, winner])).toEqual([
    ['Ann', 1],
    ['Bob', 2],
  ]);
  const { scores, winner } = claims[1];
  await organiser.ask('phones.accept', { position, scores, winner });
  await expect(organiser.ask('phones.accept', { position, scores, winner })).rejects.toThrow(GONE);
  await organiser.act({ type: 'release', match: 0 });
  await expect.poll(() => bob.outlook.details).toContain('Best of 3: you have won 1 and lost 0.');

  // Level, and Ann wins the extra turn. Bob first says otherwise, and then gives way.
  await (await ann.heard()).score([9, 9], { winner: 1 });
  await (await bob.heard()).score([9, 9], { winner: 2 });
  const mend = failWrites((name) => name === 'commitTournament');
  await expect(bob.confirm()).rejects.toThrow('Try again');
  mend();
  await bob.confirm();
  expect(draw()['match:0'].games.map((game) => game.winner)).toEqual([2, 1]);

  await (await ann.heard()).score([1, 30]);
  await organiser.ask('phones.discard', { position: ann.own.scoring.position });
  expect(await stepOf(ann)).toBe('enter');
  await ann.score([1, 30]);
  const typed = [
    { entrant: 1, score: 20 },
    { entrant: 2, score: 3 },
  ];
  await organiser.act({ type: 'score', match: 0, game: 2, scores: typed });
  expect([draw().champion.name, atDesk(), await stepOf(bob)]).toEqual(['Bob', [], undefined]);
});

test('a heat of pairs: a partner cannot confirm, a third cannot outvote, and a tie is thrown again', async () => {
  const pairs = ['Ann & Al', 'Bob & Bea', 'Cy & Cass'];
  const { draw, phones, code, joinOnPhone } = await night({ kind: 'heats' }, pairs, 1, {
    pairs: true,
  });
  const [ann, bob, cy] = phones;
  const al = await (await joinOnPhone()).pick(1);
  const third = await (await joinOnPhone()).pick(1);
  expect([al.own.right, third.own.right]).toEqual(['holds', 'follows']);

  await ann.scan(code());
  const inOrder = (scores) => ann.own.scoring.throwers.map(({ entrant }) => scores[entrant - 1]);
  await ann.score(inOrder([10, 10, 30]));
  await expect(al.confirm()).rejects.toThrow('Somebody else must confirm');
  await (await cy.heard()).score(inOrder([10, 10, 3]));
  await bob.confirm();
  expect(await stepOf(bob)).toBe('disputed');
  await cy.confirm();
  await expect.poll(() => cy.outlook.headline).toBe('Waiting for the others to throw');

  expect((await ann.heard()).own.scoring).toMatchObject({ title: 'Final, throwing again' });
  await ann.score([7, 8]);
  const { winner } = ann.confirmation();
  await bob.confirm();
  expect([winner, draw().phase]).toEqual([null, 'finished']);
});

test('one who throws alone needs a witness at the table, and a wired or tapped game needs nobody', async () => {
  const opened = await night({ kind: 'leaderboard' }, ['Ann', 'Bob', 'Cy']);
  const { organiser, tables, draw, phones, code } = opened;
  const [ann, bob, cy] = phones;
  await ann.scan(code());
  await ann.score([31]);
  expect(await stepOf(cy)).toBeUndefined();
  await cy.scan(code());
  await cy.confirm();
  expect(draw().standings[0].rows[0]).toMatchObject({ name: 'Ann', values: [31] });

  await organiser.ask('tournament.setBox', { table: tables[0], kind: 'simulated' });
  await bob.scan(code());
  expect(await stepOf(bob)).toBeUndefined();
  await organiser.ask('tournament.setBox', { table: tables[0], kind: 'plain' });
  await (await bob.heard()).score([20]);
  await opened.score(tables[0], 4);
  await expect.poll(opened.atDesk).toEqual([]);
  expect(await stepOf(bob)).toBeUndefined();
});
