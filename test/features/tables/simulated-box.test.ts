import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { recordedEvents } from '../../../electron/features/tables/game-in-play.ts';
import { HOME } from '../../support/at-home.ts';
import { practising } from '../practice/practising.ts';

const NO_FAULTS = { bounce: false, noise: false, lostLines: false, unplugged: false };
const ALL_FAULTS = { bounce: true, noise: true, lostLines: true, unplugged: true };
/** Longer than the dice tumble. */
const LANDED_MS = 600;

async function onSimulatedBox() {
  const practice = await practising();
  await practice.start({ hints: 'off' });
  const work = (action) => practice.call('table.simulator', { ...HOME, action });
  async function throwDice(...nextThrow) {
    await work({ type: 'load', nextThrow });
    await work({ type: 'throw', count: nextThrow.length });
  }
  async function throwsOnceLanded() {
    await sleep(LANDED_MS);
    return recordedEvents(practice.table.live).flatMap(({ event }) =>
      event.type === 'roll' || event.type === 'void' ? `${event.type} ${event.dice}` : [],
    );
  }
  return { ...practice, work, throwDice, throwsOnceLanded };
}

describe('the next game', () => {
  test('has fair dice and no faults, after a new start or a rematch', async () => {
    const { work, start, play, call, says, shown } = await onSimulatedBox();
    const rematch = () => play(3, 20).then(() => call('table.rematch', HOME));
    for (const next of [() => start({ hints: 'off' }), rematch]) {
      await work({ type: 'load', nextThrow: [6, 6] });
      await work({ type: 'faults', faults: ALL_FAULTS });
      await next();
      await says(/to roll/);
      expect(shown().box.drawer).toMatchObject({ faults: NO_FAULTS, nextThrow: null });
    }
  });

  test('gets no dice that were still in the air, and no cocked die', async () => {
    const { work, start, says, throwDice, throwsOnceLanded } = await onSimulatedBox();
    await throwDice(6, 6);
    await start({ hints: 'off' });
    expect(await throwsOnceLanded()).toEqual([]);

    await work({ type: 'load', nextThrow: 'cocked' });
    await work({ type: 'throw', count: 2 });
    await says(/flat|cocked|again/i);
    await start({ hints: 'off' });
  });
});

describe('while the dice tumble', () => {
  test.each([
    ['taking back', ({ call }) => call('practice.takeBack'), 'Make 8'],
    ['undo', ({ undo }) => undo(), 'Make 8'],
    ['a forfeit', ({ play }) => play({ type: 'forfeit' }), 'Bob to roll'],
    ['setting up', ({ call }) => call('practice.setUp', { open: [1, 9] }), 'Ann to roll'],
  ])('%s calls the throw off', async (_, act, prompt) => {
    const game = await onSimulatedBox();
    await game.roll([3, 5], 8);
    await game.throwDice(1, 2);
    await act(game);
    expect(await game.throwsOnceLanded()).toEqual(['roll 3,5']);
    expect(game.shown().board.prompt.text).toMatch(new RegExp(prompt.replace(' ', '.*')));
  });

  test('taking back a choice of dice leaves the move before it', async () => {
    const game = await onSimulatedBox();
    await game.call('practice.setUp', { open: [1, 2, 3, 9] });
    await game.roll([4, 5], 9);
    await game.throwDice(6, 6);
    await game.call('practice.takeBack');
    expect(await game.throwsOnceLanded()).toEqual(['roll 4,5']);
    expect(game.shown().board).toMatchObject({ tiles: { open: [1, 2, 3] }, rollIsDue: true });
  });

  test('a wooden box has nothing taken back until they stop', async () => {
    const { plugIn, start, call, says } = await practising();
    const box = await plugIn();
    await start({ box: { kind: 'port', path: box.path }, hints: 'off' });
    box.roll([3, 5]);
    box.flip(8);
    box.roll([1, 1]);
    box.throwDice();
    await says(/is rolling/);
    await expect(call('practice.takeBack')).rejects.toThrow('Wait for the dice to stop');
  });
});
