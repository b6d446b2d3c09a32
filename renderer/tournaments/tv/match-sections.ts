// The parts of a draw that are being played, as brackets or, where those would be too deep, as cards.
import type { DrawView, MatchView } from '../../../electron/api/tournament-view.ts';
import { inPages, shapeAt, type Shape } from '../../tv/sections.ts';
import { heatsOf } from '../show/heats.ts';
import { branchesOf, rowsOf, treesOf, type Branch, type Tree } from '../show/trees.ts';
import { isPlayable } from '../words.ts';
import type { DrawSection } from './scene.ts';

/** A round of more matches than this is shown as cards. */
const MOST_ROWS = 8;
/** A round this small stays in the bracket after it has been played. */
const FEW_MATCHES = 2;
const SHALLOW_ROWS = 3;
const NAMES_ON_A_PAGE = 70;
/** Rounds across and matches down. */
// prettier-ignore
const SHAPES: Shape[] = [
  [5, 8], [4, 8], [3, 8], [2, 8], [3, 4], [2, 4], [2, 2], [1, 4], [1, 2], [1, 1],
];

export function cardSection(title: string, matches: readonly MatchView[]): DrawSection {
  const sides = Math.max(1, ...matches.map((match) => match.sides.length));
  const most = Math.min(matches.length, Math.floor(NAMES_ON_A_PAGE / sides));
  return {
    key: `${title} ${matches.length}`,
    isShallow: matches.length <= 3 && sides <= 5,
    pages(squeeze) {
      // Once a large heat has a page to itself, it is the heat that is cut up.
      const beyond = Math.max(0, squeeze - most);
      const cards = matches.flatMap((match) =>
        match.duel
          ? match
          : inPages(match.sides, sides, beyond).map((part) => ({ ...match, sides: part })),
      );
      return inPages(cards, most, squeeze).map((page) => ({
        kind: 'matches',
        title,
        matches: page,
      }));
    },
  };
}

export function heatSections(draw: DrawView): DrawSection[] {
  const rounds = heatsOf(draw);
  const decidedIt = draw.brackets.length === 1 ? rounds.slice(-1) : [];
  const shown =
    draw.phase === 'finished'
      ? decidedIt
      : rounds.filter(({ matches }) => matches.some(isPlayable));
  return shown.map(({ name, matches }) => cardSection(name, matches));
}

/** At the finish, the last rounds of the bracket that decided it. */
export function bracketSections(draw: DrawView): DrawSection[] {
  const trees = treesOf(draw);
  return (draw.phase === 'finished' ? trees.slice(0, 1) : trees).flatMap((tree) =>
    sectionsOf(draw, tree),
  );
}

function sectionsOf(draw: DrawView, tree: Tree): DrawSection[] {
  const byRound = Map.groupBy(tree.roots.flatMap(branchesOf), ({ round }) => round);
  const all = [...byRound.keys()].sort((a, b) => a - b);
  const depth = (round: number): number => byRound.get(round)?.length ?? 0;
  const matchesOf = (round: number): MatchView[] => {
    const ids = byRound.get(round)?.map(({ match }) => match) ?? [];
    if (round === all.at(-1) && tree.thirdPlace !== null) ids.push(tree.thirdPlace);
    return ids.flatMap((id) => draw[`match:${id}`] ?? []);
  };

  const lastDeep = all.findLastIndex((round) => depth(round) > MOST_ROWS);
  const [early, late] = [all.slice(0, lastDeep + 1), all.slice(lastDeep + 1)];
  const isLive = (round: number): boolean => matchesOf(round).some(isAwaited);
  const cards = early
    .filter(isLive)
    .map((round) => cardSection(tree.rounds[round] ?? '', matchesOf(round).filter(hasName)));

  const wanted = draw.phase === 'finished' ? late : late.filter(isLive);
  const first = wanted[0];
  if (first === undefined) return cards;
  const from = late.findLastIndex((round) => round < first && depth(round) > FEW_MATCHES) + 1;
  const rounds = late.slice(from);
  const whole = within(tree, rounds);
  const rows = whole.roots.reduce(
    (sum, root) => sum + rowsOf(root),
    Number(whole.thirdPlace !== null),
  );
  const title = matchesOf(first).some(isPlayable) ? tree.rounds[first] : tree.name;
  const bracket: DrawSection = {
    key: `${tree.name} ${rounds.join()}`,
    isShallow: rows <= SHALLOW_ROWS,
    pages: (squeeze) =>
      pagesOver(tree, rounds, wanted, shapeAt(SHAPES, squeeze)).map((page) => ({
        kind: 'tree',
        title,
        tree: page,
      })),
  };
  return [...cards, bracket];
}

/** As many windows on these rounds as it takes to show each that is wanted. */
function pagesOver(
  tree: Tree,
  rounds: readonly number[],
  wanted: readonly number[],
  [across, down]: Shape,
): Tree[] {
  const pages: Tree[] = [];
  for (let left = wanted; left[0] !== undefined;) {
    const from = Math.max(0, Math.min(rounds.indexOf(left[0]), rounds.length - across));
    const shown = rounds.slice(from, from + across);
    const part = within(tree, shown);
    const deepest = Math.max(...part.roots.map(rowsOf));
    for (const roots of inPages(part.roots, Math.floor(down / deepest)))
      pages.push({ ...part, roots });
    left = left.filter((round) => !shown.includes(round));
  }
  return pages;
}

function within(tree: Tree, rounds: readonly number[]): Tree {
  function cut(branch: Branch): Branch[] {
    const feeders = branch.feeders.flatMap(cut);
    return rounds.includes(branch.round) ? [{ ...branch, feeders }] : feeders;
  }
  const hasFinal = tree.roots.some(({ round }) => rounds.includes(round));
  return { ...tree, roots: tree.roots.flatMap(cut), thirdPlace: hasFinal ? tree.thirdPlace : null };
}

function hasName({ sides }: MatchView): boolean {
  return sides.some(({ entrant }) => entrant !== null);
}

/** Somebody is playing it, or waiting to. */
function isAwaited(match: MatchView): boolean {
  return isPlayable(match) || (match.status === 'waiting' && hasName(match));
}
