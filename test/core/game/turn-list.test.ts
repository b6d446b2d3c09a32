import { expect, test } from 'vitest';
import {
  lastTurn,
  latestFirst,
  listTurns,
  NO_TURNS,
  turnAt,
  withTurn,
} from '../../../electron/core/game/turn-list.ts';

const turnsUpTo = (length) => Array.from({ length }, (_, score) => ({ score }));

test.each([0, 1, 63, 64, 65, 128, 129, 200])(
  'a list of %i turns reads as an array does',
  (length) => {
    const turns = turnsUpTo(length);
    const list = structuredClone(turns.reduce(withTurn, NO_TURNS));
    expect([list.length, lastTurn(list)]).toEqual([length, turns.at(-1)]);
    expect([...latestFirst(list)]).toEqual(turns.toReversed());
    expect(turnAt(list, -1)).toBeUndefined();
    for (let index = 0; index <= length + 65; index++) {
      expect([turnAt(list, index), listTurns(list, index)]).toEqual([
        turns[index],
        turns.slice(index),
      ]);
    }
  },
);

test.each([10, 64])(
  'two lists that grow from one of %i leave it and each other alone',
  (length) => {
    const turns = turnsUpTo(length);
    const list = turns.reduce(withTurn, NO_TURNS);
    const grown = ['a', 'b'].map((turn) => withTurn(list, turn));
    expect([list, ...grown].map((one) => listTurns(one))).toEqual([
      turns,
      [...turns, 'a'],
      [...turns, 'b'],
    ]);
  },
);
