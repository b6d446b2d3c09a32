import { expect, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { NAMES_A_PHONE } from '../../../electron/features/walk-up/names.ts';
import { walkingUp } from './walking-up.ts';

test('a guest’s score is claimed once, and the board follows the records', async () => {
  const { turns, night, call, best, soon, stored, leaders, idOf } = await walkingUp();
  turns(19);
  await soon(() => night().claim?.score).toBe(19);
  const { game } = night().claim;
  await expect(call('walkUp.claim', { game, name: ' guest' })).rejects.toThrow(
    'a name of your own',
  );
  const claims = ['Ann', 'Bob'].map((name) => call('walkUp.claim', { game, name }));
  expect((await Promise.allSettled(claims)).map(({ status }) => status)).toEqual([
    'fulfilled',
    'rejected',
  ]);
  expect([best(), await stored(), await leaders()]).toEqual([['Ann 19'], ['Ann 19'], ['Ann 0/1']]);

  await call('players.rename', { player: await idOf('Ann'), name: 'Annie' });
  await call('records.setScores', { game, totals: [21] });
  await soon(best).toEqual(['Annie 21']);
  await call('records.deleteGame', { game });
  await soon(best).toEqual([]);
});

test('the crown and the news follow a correction of the last game, and name nobody who is gone', async () => {
  const { box, turns, add, asks, night, call, soon, shown, idOf } = await walkingUp();
  await add('Ann', 'Bob', 'Cy');
  turns(34, 26, 19, 43);
  await asks('Cy wins');
  const game = shown().game.id;
  box.raiseAll();
  await asks('Throw the dice to play');
  await soon(() => night().news).toBe('Last game: Cy beat Bob, 19 to 43.');

  await call('records.setScores', { game, totals: [19, 4] });
  await soon(() => night().news).toBe('Last game: Bob beat Cy, 4 to 19.');
  expect(night().holder).toMatchObject({ name: 'Bob', wins: 2 });
  await call('players.delete', { player: await idOf('Cy') });
  await soon(() => night().news).toBe('');
});

test('the news names the winner of a play-off, and of a game of three', async () => {
  const { turns, add, night, call, soon } = await walkingUp();
  await add('Ann', 'Bob');
  turns(26, 26, 43, 34);
  await soon(() => night().news).toBe('Last game: Bob beat Ann after a tie on 26.');
  await call('walkUp.change', { style: 'in-turn' });
  await add('Cy', 'Dee', 'Eve');
  turns(26, 19, 43);
  await soon(() => night().news).toBe('Last game: Dee won with 19.');
});

test('a claim that a power cut kept from the board is found in the records', async () => {
  const { box, turns, asks, night, shutbox, restart, soon, best, idOf } = await walkingUp();
  turns(19);
  await soon(() => night().claim?.score).toBe(19);
  box.raiseAll();
  await asks('Throw the dice to play');
  const { storage, players } = shutbox.app;
  await storage.writer.giveSeat(night().claim.game, await idOf('Guest'), players.create('Ann'));
  await restart();
  await soon(() => [best(), night().claim]).toEqual([['Ann 19'], null]);
});

test('a phone has its own place, and is a regular only if the landlord allows it', async () => {
  const { shutbox, night, add, queue, call, soon } = await walkingUp();
  await add('Ann');
  await soon(() => night().link).toBeTruthy();
  async function enter(name) {
    const phone = await shutbox.phone(night().link);
    await phone.hello((await phone.call('queue.enter', { name })).token);
    return phone;
  }
  const other = await enter('ann');
  expect(queue()).toEqual(['Ann', 'ann (2)']);
  await other.call('queue.leave');
  await call('walkUp.change', { trustsPhones: true });
  expect(await (await enter('ann')).call('queue.me')).toMatchObject({ name: 'Ann' });
  expect(queue()).toEqual(['Ann']);

  await call('walkUp.stop');
  await expect(other.call('queue.join')).rejects.toThrow('The queue is closed.');
  await call('walkUp.start', { rules: STANDARD });
  await other.call('queue.join');
  expect(queue()).toEqual(['Ann', 'ann (2)']);

  const caller = { role: 'passer-by', pass: {}, address: '127.0.0.9' };
  const named = (name) => shutbox.app.dispatch(caller, 'queue.enter', { name });
  for (let count = 0; count < NAMES_A_PHONE; count++)
    expect((await named(`N${count}`)).ok).toBe(true);
  expect((await named('One more')).message).toContain('too many names');

  await call('walkUp.newCode');
  expect((await other.dispatch('queue.leave')).ok).toBe(false);

  await call('walkUp.stop');
  await shutbox.open();
  expect(shutbox.app.passes.anyShared).toBe(false);
});

test('phones claim guests’ goes, with a name or with the one that they have', async () => {
  const { shutbox, turns, night, best, soon, stored, queue } = await walkingUp();
  const phone = await shutbox.phone(night().link);
  turns(34);
  await soon(() => night().claim?.score).toBe(34);
  const { token } = await phone.call('queue.enter', { name: 'Ann', game: night().claim.game });
  await phone.hello(token);
  turns(26);
  await soon(() => night().claim?.score).toBe(26);
  await phone.call('queue.claim', { game: night().claim.game });
  expect([best(), queue(), await stored()]).toEqual([['Ann 26'], [], ['Ann 34', 'Ann 26']]);
});

test('a player who is merged in the middle of their go is credited with it, and leaves the queue', async () => {
  const { box, act, turns, add, asks, call, idOf, soon, best, queue } = await walkingUp();
  await call('walkUp.change', { style: 'solo' });
  await add('Ann', 'Annie');
  turns(43);
  await asks('Ann scores 43');
  box.raiseAll();
  act('6+3 9');
  await asks('Annie to roll');
  await call('players.merge', { player: await idOf('Annie'), into: await idOf('Ann') });
  act('1+1 2', '1+1');
  await soon(() => [best(), queue()]).toEqual([['Ann 34'], []]);
});
