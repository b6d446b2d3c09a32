import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { Refusal } from '../../../electron/core/game/refusal.ts';
import { randomPlay } from '../game/games.ts';
import { listTiles, tilesOf } from '../../../electron/core/game/tiles.ts';
import { ScriptedBox } from './scripted-box.ts';
import { restoreReferee } from '../../support/restore-referee.ts';

const TOUCH_MOVE = { misflip: 'ends-turn' };

describe('taps outlast a crash', () => {
  test('a whole move stays down, and the next dice make it final', () => {
    const box = new ScriptedBox('by hand');
    box.roll(4, 4);
    box.flip(8);
    box.restart();
    expect(box.position).toBe('whole 8');
    box.roll(1, 2);
    expect([box.shut, box.game.phase.dice]).toEqual([[8], [1, 2]]);
  });

  test('half a move stays down, and a tile that was tapped up again stays up', () => {
    const box = new ScriptedBox('by hand');
    box.roll(4, 4);
    box.flip(7, 7, 5);
    box.restart();
    expect(box.position).toBe('partial 5');
    box.flip(3);
    box.roll(1, 1);
    expect(box.shut).toEqual([3, 5]);
  });

  test('flips that ran ahead of the next roll keep their order', () => {
    const box = new ScriptedBox('by hand');
    box.roll(4, 4);
    box.flip(5, 3, 8);
    box.restart();
    box.roll(6, 2);
    expect([box.shut, box.position]).toEqual([[3, 5], 'whole 3 5 8']);
  });

  test('a flip before the first roll waits for its dice', () => {
    const box = new ScriptedBox('by hand');
    box.flip(8);
    box.restart();
    box.roll(4, 4);
    expect(box.position).toBe('whole 8');
  });

  test('under touch-move, a bound tile stays bound', () => {
    const box = new ScriptedBox('by hand', TOUCH_MOVE);
    box.roll(4, 4);
    box.flip(5);
    box.waitASecond();
    box.restart();
    expect(box.position).toBe('partial 5');
    box.flip(5);
    expect(box.referee.warning).toMatchObject({ kind: 'raised', shut: tilesOf([5]) });
    box.flip(5, 3);
    box.waitASecond();
    expect(box.shut).toEqual([3, 5]);
  });

  test('under touch-move, a wrong tap that had not bound is a prompt and no foul', () => {
    const box = new ScriptedBox('by hand', TOUCH_MOVE);
    box.roll(4, 4);
    box.flip(9);
    box.restart();
    box.waitASecond();
    expect([box.position, box.scores]).toEqual(['handover 9', []]);
  });

  test('the next player starts with every tile up', () => {
    const box = new ScriptedBox('by hand');
    box.roll(1, 1);
    box.flip(2);
    box.roll(1, 1);
    box.restart();
    expect([box.position, box.scores]).toEqual(['ready', [43]]);
  });
});

describe('a game that changes its source', () => {
  test.each([
    [[5], 'partial 5 9'],
    [[5, 3], 'whole 3 5 9'],
    [[5, 4], 'partial 9'],
  ])('goes on by hand from flips of %j as "%s", also after a crash', (flips, position) => {
    const box = new ScriptedBox('wired');
    box.roll(4, 5);
    box.flip(9);
    box.roll(4, 4);
    box.flip(...flips);
    box.tell({ type: 'link-down' });
    box.use('by hand');
    expect(box.position).toBe(position);
    box.restart();
    expect(box.position).toBe(position);
  });

  test.each([{}, TOUCH_MOVE])(
    'waits for a wired box to catch up with play by hand, under %j',
    (rules) => {
      const box = new ScriptedBox('wired', rules);
      box.roll(4, 5);
      box.flip(9);
      box.use('by hand');
      box.roll(4, 4);
      box.flip(8);
      box.roll(1, 2);
      box.flip(1);
      box.open &= ~tilesOf([7]);
      box.use('wired');
      box.waitASecond();
      expect([box.position, box.referee.warning, box.scores]).toEqual(['handover 7 9', null, []]);
      box.flip(7, 8, 3);
      box.roll(2, 2);
      expect(box.shut).toEqual([3, 8, 9]);
    },
  );

  test('takes no taps from a wired box', () => {
    expect(() => new ScriptedBox('wired').tell({ type: 'tap', tile: 1 })).toThrow('Only hands');
  });
});

test('a tile that cannot be made out stays as it was last seen, also at a roll', () => {
  const box = new ScriptedBox('wired');
  box.roll(4, 4);
  box.flip(8);
  box.unknown = tilesOf([8, 2]);
  box.flip(8, 2);
  expect([box.position, box.referee.warning]).toEqual(['whole 8', null]);
  box.roll(1, 1);
  expect([box.shut, box.position]).toEqual([[8], 'partial 8']);
  box.unknown = tilesOf([8]);
  box.report();
  expect(box.position).toBe('whole 2 8');
});

test.each([{ rounds: 5 }, { ...TOUCH_MOVE, rounds: 5 }, { stake: 1, rounds: 3 }])(
  'whatever is done by hand under %j, a crash would forget no tap, nor their order',
  (rules) => {
    const random = seededRandom(3);
    const lasting = ({ timeline, tapped, bound, flips }) => [
      timeline.game,
      tapped,
      bound,
      flips.map(({ tiles }) => tiles),
    ];
    for (let game = 0; game < 40; game++) {
      const box = new ScriptedBox('by hand', rules, 3);
      const dice = () => [1 + random(6), 1 + random(6)];
      function playOn() {
        box.tell({ type: 'line-up' });
        if (box.game.phase.dice)
          box.flip(...listTiles(randomPlay(box.game, random).tiles & box.referee.sides[0].tapped));
        box.roll(...dice());
      }
      const actions = [
        playOn,
        playOn,
        () => box.roll(...dice()),
        () => box.flip(1 + random(9)),
        () => box.flip(1 + random(9)),
        () => box.waitASecond(),
        () => box.tell({ type: ['undo', 'redo', 'accept', 'not-a-roll'][random(4)] }),
        () =>
          box.tell({
            type: 'correct',
            step: (box.referee.timeline.last?.index ?? 0) - random(2),
            dice: dice(),
          }),
        () => box.play([{ type: 'join', id: 9 }, { type: 'forfeit' }, { type: 'skip' }][random(3)]),
      ];
      for (let step = 0; step < 80; step++) {
        try {
          actions[random(actions.length)]();
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        expect(lasting(restoreReferee(box.setup, box.events))).toEqual(lasting(box.referee));
      }
    }
  },
);
