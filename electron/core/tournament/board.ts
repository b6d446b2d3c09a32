// A best-score board. Each go is a match of one, and the board runs until it is closed.
import type { Random } from '../game/dice.ts';
import type { PlayerName } from '../game/players.ts';
import { Refusal } from '../game/refusal.ts';
import type { EntrantDetails } from './commands.ts';
import { LEADERBOARD } from './draw/league.ts';
import { editEntrant, enter } from './entries.ts';
import type { EntrantId, MatchId, Result } from './events.ts';
import { emit, emitDraw } from './fold.ts';
import { goesOf, isBoard } from './goes.ts';
import { labelOf, personOf } from './labels.ts';
import { MAX_GOES } from './limits.ts';
import { entrantsOf } from './links.ts';
import { recordScores } from './results.ts';
import { review, scrap } from './review.ts';
import { playOffOf } from './standings.ts';
import {
  entrantAt,
  isDecided,
  matchAt,
  type Match,
  type Tournament,
  type TournamentDraft,
} from './state.ts';

/** A score belongs to a go that the player is waiting to have, if there is one, so none is paid for twice. */
export function addGo(
  draft: TournamentDraft,
  player: PlayerName,
  score: number | null,
  random: Random,
): void {
  requireBoard(draft);
  if (score === null) {
    newGo(draft, player);
    return;
  }
  const known = entrantFor(draft, player);
  const due = goesOf(draft).filter(({ id, slots }) => slots[0] === known && !isDecided(draft, id));
  if (due.some(({ id }) => draft.live.has(id))) {
    throw new Refusal(
      `${player.name} is in the middle of a go. Finish it, or type its score at its table.`,
    );
  }
  const go = due[0] ?? newGo(draft, player);
  const scores = entrantsOf(draft, go).map((entrant) => ({ entrant, score }));
  recordScores(draft, go, 0, { scores }, random);
}

/** Its score and its money go. So does someone who has no other go, as after a mistyped name. */
export function cancelGo(draft: TournamentDraft, id: MatchId): void {
  requireBoard(draft);
  const { round, slots } = matchAt(draft, id);
  const [entrant] = slots;
  if (round.section !== 'leaderboard' || typeof entrant !== 'number') {
    throw new Refusal('A play-off is not a go. Reopen the board to drop it.');
  }
  scrap(draft, id);
  if (goesOf(draft).some((go) => go.slots.includes(entrant))) return;
  const playOff = playOffOf(draft, 0);
  if (playOff?.slots.includes(entrant)) scrap(draft, playOff.id);
  emit(draft, { type: 'entrant-removed', entrant });
}

/** Goes that have been paid for are still played. */
export function closeBoard(draft: TournamentDraft, closed: boolean): void {
  requireBoard(draft);
  emit(draft, { type: 'closed', closed });
}

/** On a board, an entrant who turns out to be another who is on it hands them their goes. */
export function editOrCombine(draft: TournamentDraft, id: EntrantId, entry: EntrantDetails): void {
  const into = entrantFor(draft, entry.player);
  editEntrant(draft, id, entry);
  if (into === undefined || into === id) return;
  if (!isBoard(draft)) throw new Refusal(`${entry.player.name} is entered already.`);
  if (playOffOf(draft, 0)) throw new Refusal('There is a play-off. Reopen the board first.');
  for (const go of goesOf(draft).filter(({ slots }) => slots.includes(id))) {
    const result = draft.results[go.id];
    if (draft.calls.has(go.id)) emit(draft, { type: 'left-table', match: go.id });
    emit(draft, { type: 'reslotted', match: go.id, slots: [into] });
    if (result) emit(draft, { type: 'result', match: go.id, result: resultFor(into, result) });
    review(draft, matchAt(draft, go.id));
  }
  emit(draft, { type: 'entrant-removed', entrant: id });
}

function resultFor(entrant: EntrantId, result: Result): Result {
  const own = (list: readonly EntrantId[]): EntrantId[] => list.map(() => entrant);
  const { games, absent, withdrawn, outcome } = result;
  return {
    entrants: [entrant],
    games: games.map((game) => ({
      ...game,
      entrants: [entrant],
      scores: game.scores.map(({ score }) => ({ entrant, score })),
    })),
    absent: own(absent),
    withdrawn: own(withdrawn),
    outcome: outcome && { ...outcome, winners: own(outcome.winners), losers: own(outcome.losers) },
  };
}

function newGo(draft: TournamentDraft, player: PlayerName): Match {
  if (draft.closed) throw new Refusal('The board is closed. Reopen it to add a go.');
  if (goesOf(draft).length >= MAX_GOES) throw new Refusal(`A board has at most ${MAX_GOES} goes.`);
  const known = entrantFor(draft, player);
  const id = known ?? draft.nextEntrant;
  if (known === undefined) enter(draft, [{ player, partner: null, seed: null }]);
  const entrant = entrantAt(draft, id);
  if (entrant.status === 'disqualified') {
    throw new Refusal(`${labelOf(draft, id).text} is disqualified. Reinstate them first.`);
  }
  if (entrant.status !== 'present') {
    emit(draft, { type: 'entrant', entrant: { ...entrant, status: 'present' } });
  }
  if (!draft.groups[0]?.includes(id)) emit(draft, { type: 'placed', group: 0, entrants: [id] });
  emitDraw(draft, LEADERBOARD, [[id]]);
  return matchAt(draft, draft.matches.length - 1);
}

function entrantFor(state: Tournament, { id }: PlayerName): EntrantId | undefined {
  return state.entrants.values().find(({ player }) => personOf(state, player).id === id)?.id;
}

function requireBoard(state: Tournament): void {
  if (!isBoard(state)) throw new Refusal('Only a best-score board has goes.');
  if (!state.start) throw new Refusal('Open the board first.');
}
