// Sharing a field out into groups or heats.
import type { Random } from '../../game/dice.ts';
import type { SlotSource, Pool } from '../events.ts';
import type { FormatOf } from '../settings.ts';

interface Split {
  readonly pools: number;
  readonly through: number;
}

/** The fewest pools that hold the field. Small pools send fewer on, so that each knocks someone out. */
export function splitOf(format: FormatOf<'groups' | 'heats'>, field: number): Split {
  const pools = Math.ceil(field / format.size);
  const through = Math.min(format.through, Math.floor(field / pools) - 1);
  if (pools > 1) return { pools, through };
  return { pools, through: format.knockout ? Math.max(2, through) : 1 };
}

/** Deals there and back, so that the pools are as even in strength as in size. */
export function deal<Item>(strongestFirst: readonly Item[], pools: number): Item[][] {
  const poolOf = (index: number): number => {
    const step = index % (2 * pools);
    return Math.min(step, 2 * pools - 1 - step);
  };
  return [...Map.groupBy(strongestFirst, (_, index) => poolOf(index)).values()];
}

/** All the winners, then all the runners-up, and so on. */
export function placesFrom(pools: readonly Pool[], through: number): SlotSource[] {
  return Array.from({ length: through }, (_, place) =>
    pools.map((pool): SlotSource => ({ from: 'pool', pool, place })),
  ).flat();
}

export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  const shuffled: Item[] = [];
  for (const item of items) shuffled.splice(random(shuffled.length + 1), 0, item);
  return shuffled;
}
