// A finished game can be undone and played on. If it was studied first, that is play with hints.
import { expect, test } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { atHome, HOME } from '../../support/at-home.ts';

const review = ({ call, game }) => call('review.open', { game });
const sameDice = ({ call, game }) => call('practice.sameDice', { game });
const drills = ({ call }) =>
  call('drills.deal', { player: { name: 'Ann' }, kind: 'mistakes', rules: STANDARD });
const rematch = ({ call }) => call('table.rematch', HOME);
const resume = ({ call, game }) => call('table.resume', { ...HOME, game });
const restart = (opened) => opened.restart();
const undo = (opened) => opened.undo();

test.each([
  ['nothing', [], false],
  ['a rematch and a restart', [rematch, undo, restart, resume], false],
  ['a review', [review], true],
  ['drills from mistakes', [drills], true],
  ['the same dice', [sameDice, resume], true],
  ['a review and a restart', [review, restart, resume], true],
  ['a review and a rematch', [review, rematch, undo], true],
  ['a rematch and a review', [rematch, review, undo], true],
])('undoing the end of a game after %s', async (_, steps, hinted) => {
  const opened = await atHome();
  const { call, start, play, shown } = opened;
  const game = await start(['Ann', 'Bob']);
  const marks = async () => (await call('records.game', { game })).marks;
  await play(9, 20);
  for (const step of steps) await step({ ...opened, game });
  expect([shown().game.id, await marks()]).toEqual([game, []]);

  await opened.undo();
  expect(shown().game).toMatchObject({ result: null, hinted });
  await play(3);
  expect(await marks()).toEqual(hinted ? ['Hints'] : []);
});
