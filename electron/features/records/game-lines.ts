// Past games as the history shows them. All of it comes from the official result, never from a replay.
import type { GameLine, GamePage, GamePlayer, GameSide } from '../../api/records-view.ts';
import { finishingOrder } from '../../core/game/result.ts';
import { rulesTitle } from '../../core/game/rules-title.ts';
import type { GameSummary } from '../../database/queries.ts';
import { namesOf, teamName } from '../tables/views/names.ts';
import { storedHeadline } from '../tables/views/result.ts';

export function gameLine(game: GameSummary): GameLine {
  const { id, startedAt, source, result } = game;
  const names = namesOf(game.players);
  const order = result ? finishingOrder(result) : [...names.keys()];
  const teamOrder = result?.teamTotals
    ? [...new Set(order.map((player) => result.players[player]?.side ?? 0))]
    : [];
  const sides = sidesOfSummary(game);
  const players = order.map((player): GamePlayer => {
    const { total = null, place = null, side = -1 } = result?.players[player] ?? {};
    const team = teamOrder.includes(side) ? teamOrder.indexOf(side) : null;
    return {
      name: names[player] ?? '',
      total,
      place,
      team,
      won: sides.length > 1 && result?.winners.includes(player) === true,
    };
  });
  const teams = teamOrder.flatMap((side) => sides[side] ?? []);
  return {
    id,
    startedAt,
    source,
    rulesTitle: rulesTitle(game.chosenRules),
    marks: marksOf(game),
    players,
    teams,
  };
}

export function gamePage(game: GameSummary): GamePage {
  return {
    ...gameLine(game),
    headline: storedHeadline(game),
    finished: game.result !== null,
    tournament: game.tournament,
    hasPlay: game.ruling !== 'typed',
    ruled: game.ruling !== null,
    sides: sidesOfSummary(game),
  };
}

/** The players of each side, by its number. */
export function membersOfSides({ result }: GameSummary): number[][] {
  const members: number[][] = [];
  for (const [player, { side }] of result?.players.entries() ?? [])
    (members[side] ??= []).push(player);
  return members;
}

export function sidesOfSummary(game: GameSummary): GameSide[] {
  const { result } = game;
  const names = namesOf(game.players);
  return membersOfSides(game).map((members, side, all) => {
    const own = members.map((player) => names[player] ?? '');
    const totals = result?.teamTotals ?? result?.players.map(({ total }) => total);
    return {
      name: own.length > 1 ? teamName(own) : own.join(),
      total: totals?.[side] ?? null,
      won: all.length > 1 && members.some((player) => result?.winners.includes(player)),
    };
  });
}

function marksOf(game: GameSummary): string[] {
  const { result, source, practice, players, tournament, hinted, staged, ruling } = game;
  const marks = {
    Unfinished: result === null,
    Abandoned: result?.ending === 'abandoned' && ruling !== 'annulled',
    Annulled: ruling === 'annulled',
    Corrected: ruling === 'corrected',
    Typed: ruling === 'typed',
    Walkover: result?.ending === 'walkover',
    'Play-off': result?.ending === 'play-off',
    Shut: result?.players.some(({ shuts }) => shuts > 0),
    Tournament: tournament !== null,
    Simulated: source === 'simulated',
    Practice: practice || players.some(({ computer }) => computer),
    Hints: hinted,
    'Set up': staged === 'set-up',
    'Same dice': staged === 'same-dice',
  };
  return Object.entries(marks).flatMap(([mark, applies]) => (applies ? mark : []));
}
