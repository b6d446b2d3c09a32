// Guests at the window's table: beside a real box, in the records, and through the other features.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { StoreError } from '../../../electron/database/store-error.ts';
import { PtyBox } from '../../support/pty-box.ts';
import { HOME, Party, SCORES_34, SCORES_43 } from './party.ts';

function startWithoutGuests({ shutbox }, ...names) {
  const seats = names.map((name) => ({ name }));
  const game = { box: { kind: 'plain' }, rules: STANDARD, setAside: true };
  return shutbox.call('table.start', { ...HOME, ...game, seats });
}

async function saveAs({ shutbox }, format) {
  shutbox.chosenFile = shutbox.scratch.file(`saved.${format}`);
  return shutbox.call('records.save', { format });
}

test('a wired box counts for nothing in a guest’s turn, and is lined up when the turn comes back', async () => {
  const party = await Party.atHome('pot');
  const { shutbox } = party;
  const box = await new PtyBox(shutbox.scratch.file('tty')).plug();
  onTestFinished(() => box.stop());
  const says = (text) => expect.poll(() => shutbox.home.board.prompt.text).toMatch(text);
  await party.host('invitation.addPerson', { name: 'Ann' });
  const [bob] = await party.join('Bob');
  await party.start({ kind: 'port', path: box.path });
  await says('Ann to roll');

  box.roll([1, 1]);
  box.flip(2);
  await expect.poll(() => bob.view.tiles.chosen).toEqual([2]);
  await expect(bob.act('roll', { count: 2 })).rejects.toThrow('not your turn');
  // The box's orders are for whoever is at the box.
  box.flip(9);
  await says('Raise the 9');
  expect(bob.view).toMatchObject({ prompt: { text: 'Ann rolled 2' }, tiles: { raise: [] } });
  box.flip(9);
  box.roll([1, 1]);
  await expect.poll(() => bob.isUp).toBe(true);

  // Ann fiddles with the box. That neither plays for Bob nor makes his phone stale.
  const { position } = bob.view;
  const { eventCount } = shutbox.home.game;
  box.flip(5);
  box.roll([6, 6]);
  await expect.poll(() => shutbox.home.game.eventCount).toBe(eventCount + 1);
  expect(bob.view).toMatchObject({ position, turn: { open: [1, 3, 4, 5, 6, 7, 8, 9] } });
  await expect(party.command({ type: 'typed-roll', dice: [6, 6] })).rejects.toThrow('on a phone');
  await party.play(bob, '4+5 9', '1+1');

  await says('Ann: raise the 5, and shut the 9');
  expect(bob.view).toMatchObject({
    prompt: { text: 'Bob is stuck and pays 1', detail: 'Ann is next.' },
    tiles: { open: [1, 3, 4, 5, 6, 7, 8], raise: [], shut: [] },
  });
  box.roll([3, 4]);
  await says('Roll not counted');
  box.flipAll(5, 9);
  box.roll([4, 4]);
  await says('Make 8');
  expect(bob.view.prompt).toMatchObject({ text: 'Ann rolled 8', detail: '' });

  await box.unplug();
  await expect.poll(() => bob.view.prompt.kind).toBe('offline');
  expect(bob.heard.join()).not.toContain(shutbox.scratch.file(''));

  // The box's capture holds the guest's turn too, and replays to the same verdicts.
  shutbox.chosenFile = shutbox.scratch.file('capture.jsonl');
  await shutbox.call('capture.save', HOME);
  const { games } = JSON.parse(await shutbox.call('capture.replay'));
  expect(games).toMatchObject([{ difference: null }]);
});

test('a typed name is a regular only if the host agrees, and the game is in the records', async () => {
  const party = await Party.atHome();
  const { shutbox } = party;
  await startWithoutGuests(party, 'Ann', 'Bob');
  for (const score of [5, 9]) await party.command({ type: 'play', play: { type: 'score', score } });
  const [regularAnn, regularBob] = shutbox.app.players.all();

  const [ann, bob] = await party.join('ann', 'Bob');
  expect(shutbox.view('hosting:home').claims).toEqual([
    { member: ann.member, regulars: [regularAnn] },
    { member: bob.member, regulars: [regularBob] },
  ]);
  const claim = (guest, { id }) =>
    party.host('invitation.settleClaim', { member: guest.member, player: id });
  await expect(claim(ann, regularBob)).rejects.toThrow('no longer has this name');
  await claim(ann, regularAnn);
  await expect(party.host('invitation.addPerson', regularAnn)).rejects.toThrow('has a seat');
  await party.start();
  expect(party.names).toEqual(['Ann', 'Bob (2)']);
  await party.play(ann, ...SCORES_34);
  await party.play(bob, ...SCORES_43);

  const leaders = async () =>
    (await shutbox.call('records.leaderboard', {})).rows
      .map(({ player, wins, games }) => `${player.name} ${wins}/${games}`)
      .sort();
  expect(await leaders()).toEqual(['Ann 2/2', 'Bob (2) 0/1', 'Bob 0/1']);
  const { game } = shutbox.view('hosting:home');
  expect(readFileSync(await saveAs(party, 'csv'), 'utf8')).toMatch(
    new RegExp(`${game},.*,phones,yes,`),
  );
  const exported = JSON.parse(readFileSync(await saveAs(party, 'json'), 'utf8')).games.at(-1);
  expect(exported.events[0]).toMatchObject({ type: 'played-by', players: [0, 1], by: 'phone' });
  expect(JSON.stringify(await shutbox.call('records.frame', { game, step: 1 }))).toContain(
    'By phone: Ann and Bob (2)',
  );

  // The window's rematch is the invitation's, and a merge and a rename reach the phones.
  const [, { id: guestBob }] = party.view.sheet.rows;
  await shutbox.call('players.merge', { player: guestBob, into: regularBob.id });
  await shutbox.call('players.rename', { player: regularAnn.id, name: 'Anne' });
  await Promise.all([1, 2].map(() => shutbox.call('table.rematch', HOME)));
  await party.restart();
  expect([party.names, bob.isUp]).toEqual([['Bob', 'Anne'], true]);
  await party.play(bob, ...SCORES_34);
  await party.play(ann, ...SCORES_43);
  expect(await leaders()).toEqual(['Anne 2/3', 'Bob 1/3']);
  await shutbox.call('table.clear', HOME);
  expect(party.view.stage).toBe('lobby');
});

test('phones follow an undo, a correction, a pause, a game set aside and a failing disk', async () => {
  const party = await Party.atHome();
  const { shutbox } = party;
  const [ann, bob] = await party.join('Ann', 'Bob');
  await party.start();
  await party.play(ann, '3+4');
  const seen = { position: ann.view.position, tiles: [7] };
  await party.command({ type: 'correct', step: 0, dice: [4, 3] });
  await expect(ann.act('move', seen)).rejects.toThrow('moved on');
  const told = () => [ann.view.turn.news, bob.view.prompt.detail];
  expect(told()).toEqual(Array(2).fill('The host has corrected a roll.'));
  await ann.act('move', { tiles: [7] });
  expect(told()).toEqual(['', '']);
  await party.command({ type: 'undo' });
  expect(told()).toEqual(Array(2).fill('The host has undone a play.'));
  expect(ann.view.turn.moves[0]).toEqual([7]);
  await party.command({ type: 'pause', paused: true });
  await expect(ann.act('move', { tiles: [7] })).rejects.toThrow('paused');
  await party.command({ type: 'pause', paused: false });
  await shutbox.call('coach.change', { hints: 'always' });

  const { game } = shutbox.view('hosting:home');
  const before = structuredClone(ann.view);
  await startWithoutGuests(party, 'Cy', 'Dee');
  expect(ann.view).toMatchObject({ stage: 'aside', sheet: null });
  await expect(ann.act('move', { position: before.position, tiles: [7] })).rejects.toThrow(
    'moved on',
  );
  await party.restart();
  expect([ann.view.stage, shutbox.home.game]).toEqual(['aside', null]);
  await shutbox.call('table.resume', { ...HOME, game });
  expect(ann.view).toEqual(before);
  expect([shutbox.home.game.hinted, ann.heard.join().includes('"Cy"')]).toEqual([false, false]);

  const full = new StoreError('unwritable', `The disk of ${shutbox.dataDir} is full.`);
  const append = vi.spyOn(shutbox.app.storage, 'append').mockRejectedValue(full);
  await ann.act('move', { tiles: [7] });
  expect(bob.view).toEqual(before);
  append.mockRestore();
  await shutbox.app.tables.flush();
  expect(bob.view.turn.open).not.toContain(7);
  expect(ann.heard.join()).not.toContain(shutbox.dataDir);

  // With the invitation ended, the game is finished at the laptop.
  await party.host('invitation.close');
  party.faces = [4, 5];
  await shutbox.call('table.rollOnScreen', { ...HOME, count: 2 });
  await expect.poll(() => shutbox.home.board.prompt.text).toBe('Make 9');
  expect([shutbox.view('hosting:home'), ann.why]).toEqual([
    undefined,
    expect.stringMatching('closed'),
  ]);
  expect(shutbox.faults).toEqual([]);
});

test('a restored backup brings back its own invitation, and a refused one leaves play as it was', async () => {
  const party = await Party.atHome();
  const { shutbox } = party;
  const empty = structuredClone(shutbox.view('hosting:home'));
  const [ann] = await party.join('Ann', 'Bob');
  await party.start();
  await party.play(ann, '3+4 7');
  const [path, then] = [await saveAs(party, 'backup'), structuredClone(ann.view)];

  const [cy] = await party.join('Cy');
  await party.play(ann, '4+5 9');
  const now = structuredClone(ann.view);
  const missing = shutbox.scratch.file('missing.db');
  await expect(shutbox.call('records.restore', { path: missing })).rejects.toThrow('Choose');
  expect(ann.view).toEqual(now);

  await shutbox.call('records.restore', { path });
  expect(ann.view).toEqual(then);
  expect([await cy.connect(), shutbox.view('hosting:home').link]).toEqual([false, empty.link]);
  await party.play(ann, '1+1 2', '1+1');
  expect([party.totals.Ann, shutbox.faults]).toEqual([36, []]);
});
