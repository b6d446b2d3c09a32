// What the TV shows in turn, cut into pages that can be read from across a room.
import type {
  DrawTable,
  DrawView,
  MatchView,
  StandingsView,
} from '../../../electron/api/tournament-view.ts';
import { heatsOf } from '../show/heats.ts';
import { branchesOf, pagesOf, treesOf, type Tree } from '../show/trees.ts';
import { isPlayable } from '../words.ts';

export type Scene =
  | { readonly kind: 'champion' }
  | { readonly kind: 'names'; readonly names: readonly string[] }
  | { readonly kind: 'tables'; readonly tables: readonly DrawTable[] }
  | { readonly kind: 'tree'; readonly tree: Tree }
  | { readonly kind: 'heats'; readonly name: string; readonly matches: readonly MatchView[] }
  | { readonly kind: 'standings'; readonly groups: readonly StandingsView[] };

/** So few tables stay in sight beside the draw. More take turns with it. */
const TABLES_BESIDE = 3;
const ON_A_PAGE = { tables: 8, names: 36, rounds: 5, rows: 8, standingsRows: 10, rowsWithNotes: 6 };
/** Groups and heats up to this size fit a page two deep. */
const SHORT = 4;

export function tablesBeside(draw: DrawView): DrawTable[] {
  const open = draw.phase === 'playing' ? draw.tables.filter((table) => table.open) : [];
  const shown = open.length <= TABLES_BESIDE ? open : open.filter(({ match }) => match);
  return shown.length <= TABLES_BESIDE ? shown : [];
}

/** Players look for their table more often than for the draw, so the tables get every other turn. */
export function sceneAt(draw: DrawView, turn: number): Scene | undefined {
  const [main, others] = [mainScenes(draw), drawScenes(draw)];
  if (main.length === 0 || others.length === 0) return nth([...main, ...others], turn);
  return nth(turn % 2 === 0 ? main : others, Math.floor(turn / 2));
}

function mainScenes(draw: DrawView): Scene[] {
  if (draw.phase === 'finished') return [{ kind: 'champion' }];
  if (draw.phase === 'entries') {
    const names = draw.entrants.map(({ label }) => label);
    return inPages(names, ON_A_PAGE.names).map((page) => ({ kind: 'names', names: page }));
  }
  const busy = tablesBeside(draw).length > 0 ? [] : draw.tables.filter(({ match }) => match);
  return inPages(busy, ON_A_PAGE.tables).map((tables) => ({ kind: 'tables', tables }));
}

/** The parts of the draw that are being played, or at the finish the part that decided it. */
function drawScenes(draw: DrawView): Scene[] {
  const heats = heatsOf(draw).flatMap(({ name, matches }) => {
    const short = matches.every(({ sides }) => sides.length <= SHORT + 1);
    return inPages(matches, short ? 6 : 3).map((page) => ({ name, matches: page }));
  });
  const trees = treesOf(draw).map((tree) => pagesOf(tree, ON_A_PAGE));
  const finished = draw.phase === 'finished';
  const isOn = ({ root, thirdPlace }: Tree): boolean =>
    [...branchesOf(root).map(({ match }) => match), thirdPlace ?? []].flat().some((id) => {
      const match = draw[`match:${id}`];
      return match && isPlayable(match);
    });

  const treesShown = finished ? (trees[0]?.slice(-1) ?? []) : trees.flat().filter(isOn);
  const lastHeat = trees.length === 0 ? heats.slice(-1) : [];
  const heatsShown = finished ? lastHeat : heats.filter(({ matches }) => matches.some(isPlayable));
  const groupsAreOn = draw.rounds.some(
    (round) => ['league', 'play-off'].includes(round.section) && round.decided < round.total,
  );
  return [
    ...(groupsAreOn || treesShown.length === 0 ? standingsScenes(draw) : []),
    ...heatsShown.map((page): Scene => ({ kind: 'heats', ...page })),
    ...treesShown.map((tree): Scene => ({ kind: 'tree', tree })),
  ];
}

function standingsScenes({ standings }: DrawView): Scene[] {
  // What is said of a play-off, or of someone who is out, takes lines of its own.
  const hasNotes = ({ tie, rows }: StandingsView): boolean =>
    tie !== null ||
    rows.some(
      ({ playOff, withdrawn, disqualified }) => playOff !== null || withdrawn || disqualified,
    );
  const blocks = standings.flatMap((group) => {
    const most = hasNotes(group) ? ON_A_PAGE.rowsWithNotes : ON_A_PAGE.standingsRows;
    return inPages(group.rows, most).map((rows) => ({ ...group, rows }));
  });
  const short = blocks.every((block) => block.rows.length <= SHORT && !hasNotes(block));
  return inPages(blocks, short ? 4 : 2).map((groups) => ({ kind: 'standings', groups }));
}

/** As few pages as will do, evenly filled. */
function inPages<Item>(items: readonly Item[], most: number): Item[][] {
  const pages = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / pages);
  return Array.from({ length: pages }, (_, page) => items.slice(page * size, (page + 1) * size));
}

function nth(scenes: readonly Scene[], turn: number): Scene | undefined {
  return scenes[turn % scenes.length];
}
