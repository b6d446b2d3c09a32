// The pictures of rolls. They are only in this page's memory, and go when their game leaves its table.
import { shallowReactive } from 'vue';
import type { RollPictures } from './worker/messages.ts';

/** A long game of 64 players has more, and then loses its earliest. */
const MOST_KEPT = 1000;

interface KeptPictures {
  readonly game: string;
  /** Addresses for `img`. */
  readonly box: string;
  readonly dice: readonly string[];
}

const kept = shallowReactive(new Map<string, KeptPictures>());

/** By the roll's name. */
export const rollPictures: ReadonlyMap<string, KeptPictures> = kept;

export function keepPictures(name: string, game: string, { box, dice }: RollPictures): void {
  drop(name);
  const address = (picture: Blob): string => URL.createObjectURL(picture);
  kept.set(name, { game, box: address(box), dice: dice.map(address) });
  if (kept.size > MOST_KEPT) drop(kept.keys().next().value ?? '');
}

export function keepOnlyGames(games: readonly (string | null)[]): void {
  for (const [name, { game }] of kept) if (!games.includes(game)) drop(name);
}

function drop(name: string): void {
  const pictures = kept.get(name);
  if (!pictures) return;
  for (const address of [pictures.box, ...pictures.dice]) URL.revokeObjectURL(address);
  kept.delete(name);
}
