import type { SlotSource, Pool, Slot } from '../events.ts';
import { isLink } from '../links.ts';

interface Qualifier {
  readonly link: Extract<SlotSource, { from: 'pool' }>;
  line: number;
}

/** Swaps equal finishers about a bracket, so that those from one group meet as late as they can. */
export function keepPoolsApart(lines: readonly Slot[]): Slot[] {
  const qualifiers = lines.flatMap((link, line): Qualifier[] =>
    isLink(link) && link.from === 'pool' ? [{ link, line }] : [],
  );
  const byPool = Map.groupBy(qualifiers, ({ link }): Pool => link.pool);

  function closeness(qualifier: Qualifier, line: number): number {
    const above = byPool
      .get(qualifier.link.pool)
      ?.filter(({ link }) => link.place < qualifier.link.place);
    return (above ?? []).reduce((sum, mate) => sum + 16 ** -meetingRound(line, mate.line), 0);
  }

  const byPlace = Map.groupBy(qualifiers, ({ link }) => link.place);
  for (let place = 1; place < byPlace.size; place++) {
    const equals = byPlace.get(place) ?? [];
    for (const a of equals) {
      for (const b of equals) {
        const now = closeness(a, a.line) + closeness(b, b.line);
        if (closeness(a, b.line) + closeness(b, a.line) < now) [a.line, b.line] = [b.line, a.line];
      }
    }
  }

  const apart = [...lines];
  for (const { link, line } of qualifiers) apart[line] = link;
  return apart;
}

function meetingRound(line: number, other: number): number {
  return 32 - Math.clz32(line ^ other);
}

/** Swaps equal finishers between heats, until as few as can be meet again straight away. */
export function partHeatMates(dealt: readonly (readonly Slot[])[]): Slot[][] {
  const qualifiers = dealt.flatMap((heat, line) =>
    heat.flatMap((link): Qualifier[] =>
      isLink(link) && link.from === 'pool' ? [{ link, line }] : [],
    ),
  );
  if (qualifiers.length === 0) return dealt.map((heat) => [...heat]);
  const byPool = Map.groupBy(qualifiers, ({ link }): Pool => link.pool);
  const matesIn = (one: Qualifier, heat: number): number =>
    byPool.get(one.link.pool)?.filter((mate) => mate !== one && mate.line === heat).length ?? 0;

  for (let swapped = true; swapped;) {
    swapped = false;
    for (const equals of Map.groupBy(qualifiers, ({ link }) => link.place).values()) {
      for (const a of equals) {
        for (const b of matesIn(a, a.line) > 0 ? equals : []) {
          const now = matesIn(a, a.line) + matesIn(b, b.line);
          if (matesIn(a, b.line) + matesIn(b, a.line) >= now) continue;
          [a.line, b.line] = [b.line, a.line];
          swapped = true;
        }
      }
    }
  }
  return dealt.map((_, heat) =>
    qualifiers.filter(({ line }) => line === heat).map(({ link }) => link),
  );
}
