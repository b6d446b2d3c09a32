// When a list is imported again, a name that was corrected meanwhile looks like a newcomer's.
import { plainNameOf, type PlayerName } from '../../game/players.ts';
import type { ReadRow } from './types.ts';
import { isParticle, wordsIn } from './values.ts';

/**
 * Asks about a new row that has the place, or a part of the name, of an entered player whom the list
 * lacks. `places` has the entered players of each row, by its number.
 */
export function withRenamesInDoubt(
  rows: readonly ReadRow[],
  entered: readonly PlayerName[],
  places: ReadonlyMap<number, readonly PlayerName[]>,
  settled: ReadonlySet<number>,
): ReadRow[] {
  const listed = new Set([...places.values()].flat());
  // With most of them missing it is another list, and not the same one again.
  if (listed.size === 0 || listed.size < entered.length / 2) return [...rows];
  const missing = new Map(
    entered.flatMap((one) => (listed.has(one) ? [] : [[one, partsOf(plainNameOf(one))] as const])),
  );

  let next = 0;
  return rows.map((row) => {
    const { number, fate } = row;
    const above = places.get(number)?.at(-1);
    if (above) next = entered.indexOf(above) + 1;
    if (fate.kind !== 'added' || missing.size === 0) return row;
    const { name, partner } = fate.entrant;
    const parts = partsOf(`${name} ${partner ?? ''}`);
    const [alike] = missing.entries().find(([, other]) => !other.isDisjointFrom(parts)) ?? [];
    const player = alike ?? (listed.size > entered.length / 2 ? entered[next] : undefined);
    if (!player || !missing.delete(player)) return row;
    if (player === entered[next]) next++;
    if (settled.has(number)) return row;
    const reason = `may be ${player.name}, who is entered but is not in this list`;
    return { ...row, fate: { kind: 'doubt', reason } };
  });
}

function partsOf(name: string): Set<string> {
  return new Set(wordsIn(name).filter((word) => word.length > 1 && !isParticle(word)));
}
