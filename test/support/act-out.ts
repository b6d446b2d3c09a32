import { tilesOf } from '../../electron/core/game/tiles.ts';

/** Every action of a pencil game, as a step for a box to take. */
export function stepsFor({ rollOff, turns }) {
  return [
    ...rollOff.map((die) => (box) => box.roll([die])),
    ...turns.flatMap(({ start, steps }) => [
      (box) => box.setTiles(tilesOf(start)),
      ...steps.flatMap(({ dice, move }) => [
        (box) => box.roll(dice),
        ...move.map((tile) => (box) => box.flip(tile)),
      ]),
    ]),
  ];
}
