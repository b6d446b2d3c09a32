// What the lists on the settings screen offer.
export const BEST_OF = ([1, 3, 5, 7, 9] as const).map(
  (games) => [games, games === 1 ? 'One game' : `Best of ${games}`] as const,
);

export const MEETINGS = ['Once', 'Twice', 'Three times', 'Four times'].map(
  (words, index) => [index + 1, words] as const,
);

export const YES_OR_NO = [
  [false, 'No'],
  [true, 'Yes'],
] as const;

export const DRAWS = { random: 'By lot', seeded: 'Seeded', 'as-listed': 'As listed' } as const;

export function numbers(from: number, to: number): [number, string][] {
  return Array.from({ length: to - from + 1 }, (_, index) => [from + index, String(from + index)]);
}
