import type { ResultView } from '../../../api/table-view.ts';
import { playerAt, type Game, type OverPhase } from '../../../core/game/game.ts';
import { bestScore, scoredPlayers, sideOf, sideTotal, type Side } from '../../../core/game/standings.ts';
import { joinWords, plural } from '../../../core/game/words.ts';

const MAX_NAMED = 4;

export function resultView(game: Game, over: OverPhase): ResultView {
  const last = game.turns.at(-1);
  return {
    headline: headline(game, over),
    detail: detail(game, over),
    tilesKnown: typeof last?.open === 'number' && !['abandoned', 'walkover'].includes(over.ending),
    places: places(game, over),
  };
}

/** After the first of its names in the alphabet, which a rematch's new order does not change. */
export function teamName(game: Game, side: Side): string {
  const [first = ''] = side.map((player) => playerAt(game, player).name).sort();
  return `${first}’s team`;
}

function headline(game: Game, { winners, ending }: OverPhase): string {
  const [first] = winners;
  if (first === undefined) return 'Game abandoned';
  const { name, total } = playerAt(game, first);
  if (game.players.length === 1) {
    const shutOnly = game.turns.length === 1 && game.turns[0]?.ending === 'shut';
    return shutOnly || game.rules.stake !== null
      ? `${name} shut the box!`
      : `${name} scores ${total}`;
  }
  const shared = winners.some((winner) => !sideOf(game, first).includes(winner));
  if (shared && game.rules.teams) return 'The teams share the win';
  const names = winners.map((winner) => playerAt(game, winner).name);
  const who = names.length > MAX_NAMED ? `${names.length} players` : joinWords(names);
  if (shared) return `${who} share the win`;
  if (names.length > MAX_NAMED) return `${teamName(game, sideOf(game, first))} wins`;
  if (names.length > 1) return `${who} win`;
  return ending === 'shut' ? `${name} shut the box and wins!` : `${name} wins`;
}

function detail(game: Game, { winners, ending }: OverPhase): string {
  const [first] = winners;
  if (first === undefined) return 'It counts for nobody.';
  if (game.players.length === 1) return `After ${plural(game.turns.length, 'turn')}.`;
  const total = sideTotal(game, sideOf(game, first));
  switch (ending) {
    case 'shut':
      return `${playerAt(game, game.turns.at(-1)?.player ?? first).name} put every tile down.`;
    case 'play-off':
      return `Level on ${total}, and settled by a play-off.`;
    case 'last-in':
      return `The last one in, after ${plural(game.round, 'round')}.`;
    case 'balance':
      return `With the best balance, ${total}.`;
    case 'walkover':
      return 'Everyone else has left.';
    default:
      return `With the ${game.rules.winner} ${game.round > 1 || game.rules.teams ? 'total' : 'score'}, ${total}.`;
  }
}

/** Winners first. The rest go by rounds survived, then by total; those who never scored have no place. */
function places(game: Game, { winners }: OverPhase): ResultView['places'] {
  const scored = scoredPlayers(game);
  const entries = game.players.map(({ status }, player) => ({
    player,
    won: winners.includes(player),
    ranked: winners.length > 0 && status !== 'left' && scored.includes(player),
    turns: game.rules.stake === null ? roundsPlayed(game, player) : 0,
    total: sideTotal(game, sideOf(game, player)),
  }));
  type Entry = (typeof entries)[number];
  const betterFirst = (a: number, b: number): number =>
    a === b ? 0 : bestScore(game.rules, [a, b]) === a ? -1 : 1;
  const compare = (a: Entry, b: Entry): number => {
    if (a.won || b.won) return Number(b.won) - Number(a.won);
    if (game.rules.teams) return Number(b.ranked) - Number(a.ranked);
    return (
      Number(b.ranked) - Number(a.ranked) || b.turns - a.turns || betterFirst(a.total, b.total)
    );
  };
  const sorted = entries.toSorted(compare);
  return sorted.map((entry) => {
    const ahead = sorted.findIndex((other) => compare(other, entry) === 0);
    const place = game.rules.teams ? Math.min(ahead, 1) + 1 : ahead + 1;
    return { player: entry.player, place: entry.won || entry.ranked ? place : null };
  });
}

function roundsPlayed(game: Game, player: number): number {
  return game.turns.filter((turn) => turn.player === player && turn.playOff === 0).length;
}
