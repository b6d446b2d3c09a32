// Games that began on one kind of box and went on with another.
import { expect, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { HOME, Pub } from './pub.ts';
import { UNO } from './usb.ts';

const PLAIN = { kind: 'plain' };
const NINE = { type: 'play', play: { type: 'score', score: 9 } };

async function beginByHandAndMove(pub, box) {
  await pub.start(PLAIN);
  await pub.call('table.command', { ...HOME, command: NINE });
  await pub.choose(box);
  await expect.poll(() => pub.venue.table('home').shown.referee.seen.box).toBe(box.identity.id);
  return pub.home.game.id;
}

test('a game that was moved to a box keeps its roll from an earlier game there', async () => {
  const pub = await new Pub().open();
  const box = await pub.plugBox('ttyACM0', UNO);
  await pub.choose(box);
  await pub.start();
  await pub.says('Ann to roll');
  const earlier = pub.home.game.id;

  await beginByHandAndMove(pub, box);
  box.roll([3, 5]);
  await pub.says('Shut 8');
  await pub.call('table.resume', { ...HOME, game: earlier, setAside: true });
  expect(pub.home.board.prompt.text).toBe('Ann to roll');
});

test.each([
  [1, 'Shut 8'],
  [2, '2 rolls went by unseen'],
])(
  'it finds that box after a restart, and hears of %i rolls made meanwhile',
  async (rolls, text) => {
    const pub = await new Pub().open();
    const box = await pub.plugBox('ttyACM0', UNO);
    const game = await beginByHandAndMove(pub, box);
    await pub.venue.close();
    pub.venue = null;
    for (let roll = 0; roll < rolls; roll++) box.roll([3, 5]);

    await pub.open();
    await pub.call('table.resume', { ...HOME, game });
    await pub.says(text);
    expect(pub.home.box).toMatchObject({ kind: 'port', phase: 'connected' });
  },
);

test('a game that left its box is resumed by hand, and only wired boxes are noted', async () => {
  const pub = await new Pub().open();
  const box = await pub.plugBox('ttyACM0', UNO);
  await pub.choose(box);
  await pub.start();
  await pub.says('Ann to roll');
  await pub.call('table.command', { ...HOME, command: NINE });
  const game = pub.home.game.id;
  await box.unplug();
  await pub.call('table.connect', { ...HOME, box: PLAIN });
  await expect.poll(() => pub.venue.table('home').shown.referee.seen.box).not.toBe(box.identity.id);

  await pub.open();
  expect(await pub.call('games.unfinished')).toMatchObject([{ id: game, source: 'plain' }]);
  await pub.call('table.resume', { ...HOME, game });
  await pub.shows('table:home', { box: { kind: 'plain', phase: 'connected' } });
  const noted = await pub.venue.storage.store.listDocuments('last-game-on-box');
  expect(noted.map(({ key }) => key)).toEqual([box.identity.id]);
});

test("a game that is waiting for its box takes no other game's roll after a rename", async () => {
  const pub = await new Pub().open();
  const box = await pub.plugBox('ttyACM0', UNO);
  const earlier = await beginByHandAndMove(pub, box);
  await pub.start();
  box.roll([3, 5]);
  await pub.says('Shut 8');
  await box.unplug();
  await pub.shows('table:home', { box: { phase: 'trouble' } });

  await pub.call('table.resume', { ...HOME, game: earlier, setAside: true });
  const [ann] = await pub.venue.storage.store.suggestPlayers('Ann');
  await pub.call('records.renamePlayer', { player: ann.id, name: 'Anne' });
  await box.plug();
  await pub.says(/to roll|Shut/);
  expect(pub.home.board.prompt.text).toBe('Bob to roll');
});

const CY = { box: { kind: 'simulated' }, rules: STANDARD, seats: [{ name: 'Cy' }], setAside: true };

test.each([
  ['table.clear', () => HOME],
  ['table.start', () => ({ ...HOME, ...CY })],
  ['table.resume', (game) => ({ ...HOME, game, setAside: true })],
  ['practice.start', () => ({ ...CY, hints: 'off' })],
])('a wired game that %s sets aside takes no roll made meanwhile', async (request, input) => {
  const pub = await new Pub().open();
  await pub.start({ kind: 'simulated' });
  const other = pub.venue.table('home').live.header.id;
  const box = await pub.plugBox('ttyACM0', UNO);
  await pub.choose(box);
  await pub.start();
  await pub.call('table.command', { ...HOME, command: NINE });
  await pub.says('Bob to roll');
  const game = pub.home.game.id;

  await pub.call(request, input(other));
  box.roll([3, 5]);
  await pub.open();
  await pub.call('table.resume', { ...HOME, game });
  await expect.poll(() => pub.venue.table('home').shown.referee.seen?.roll).toBe(1);
  expect(pub.home.board.prompt.text).toBe('Bob to roll');
});
