// A knockout as trees of matches, whole or cut into pages.
import type { BracketOutline, DrawView } from '../../../electron/api/tournament-view.ts';

export interface Branch {
  readonly match: number;
  /** An index into the tree's `rounds`. */
  readonly round: number;
  readonly feeders: readonly Branch[];
}

export interface Tree {
  readonly name: string;
  readonly rounds: readonly string[];
  /** Several, where a page stops short of the match that joins them. */
  readonly roots: readonly Branch[];
  readonly thirdPlace: number | null;
}

export function treesOf(draw: DrawView): Tree[] {
  const roundsOf = (wanted: BracketOutline['kind']): BracketOutline['rounds'] =>
    draw.brackets.find(({ kind }) => kind === wanted)?.rounds ?? [];
  return draw.brackets.flatMap(({ kind, name, rounds }) => {
    if (kind === 'losers') return treeOf(draw, name, rounds, null);
    if (kind !== 'winners') return [];
    const thirdPlace = roundsOf('third-place')[0]?.matches[0] ?? null;
    return treeOf(draw, name, [...rounds, ...roundsOf('finals')], thirdPlace);
  });
}

/** Byes are left out: whoever has one first appears in the match that they do play. */
function treeOf(
  draw: DrawView,
  name: string,
  rounds: BracketOutline['rounds'],
  thirdPlace: number | null,
): Tree[] {
  const roundOf = new Map(rounds.flatMap(({ matches }, index) => matches.map((id) => [id, index])));

  function branchesAt(id: number): Branch[] {
    const match = draw[`match:${id}`];
    const round = roundOf.get(id);
    if (!match || round === undefined) return [];
    const sources = new Set(match.sides.flatMap(({ from }) => from ?? []));
    const feeders = [...sources].flatMap(branchesAt);
    return match.status === 'bye' ? feeders : [{ match: id, round, feeders }];
  }

  const names = rounds.map((round) => round.name);
  const finals = rounds.at(-1)?.matches ?? [];
  const roots = finals.flatMap(branchesAt);
  return roots.length > 0 ? [{ name, rounds: names, roots, thirdPlace }] : [];
}

export function branchesOf(root: Branch): Branch[] {
  return [...root.feeders.flatMap(branchesOf), root];
}

/** How many matches deep it is when drawn. */
export function rowsOf({ feeders }: Branch): number {
  return feeders.reduce((sum, feeder) => sum + rowsOf(feeder), 0) || 1;
}

/** The early rounds in parts, then the later ones. Each page ends where a later one begins. */
export function pagesOf(tree: Tree, most: { rounds: number; rows: number }): Tree[] {
  const parts: Branch[] = [];

  function fits(root: Branch): boolean {
    const rounds = new Set(branchesOf(root).map(({ round }) => round)).size;
    return rounds <= most.rounds && rowsOf(root) <= most.rows;
  }

  function cutOffParts(branch: Branch): Branch {
    if (!fits(branch)) return { ...branch, feeders: branch.feeders.map(cutOffParts) };
    if (branch.feeders.length > 0) parts.push(branch);
    return { ...branch, feeders: [] };
  }

  let rest = tree.roots;
  while (!rest.every(fits)) rest = rest.map(cutOffParts);
  const early = parts.map((root, index) => ({
    ...tree,
    name: `${tree.name}, ${parts.length > 1 ? `part ${index + 1} of ${parts.length}` : 'first rounds'}`,
    roots: [root],
    thirdPlace: null,
  }));
  const name = parts.length > 0 ? `${tree.name}, last rounds` : tree.name;
  return [...early, { ...tree, name, roots: rest }];
}
