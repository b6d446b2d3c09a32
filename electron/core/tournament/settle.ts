// All that follows by itself from a command: byes, walkovers, new rounds, the finish and the calls.
import { drawSwissRound, isSwissRoundDue } from './draw/swiss.ts';
import { emit } from './fold.ts';
import { takesGoes } from './goes.ts';
import { clearTablesOfOtherNights } from './league-nights.ts';
import { bracketRounds, type Feeder } from './links.ts';
import { finishOf } from './places.ts';
import { settleGroup, settleHeat } from './qualifying.ts';
import { callMatches } from './queue.ts';
import { review } from './review.ts';
import { hasStandings, unfinishedGroups } from './standings.ts';
import { matchesOf, type TournamentDraft } from './state.ts';

export function settle(draft: TournamentDraft, corrected: Feeder | null): void {
  if (!draft.start) return;
  if (hasStandings(draft.settings.format)) settleStandings(draft, corrected);

  for (const match of matchesOf(draft, bracketRounds(draft))) {
    review(draft, match);
    if (match.round.section !== 'heats') continue;
    const before = draft.events.length;
    settleHeat(draft, match, corrected);
    if (draft.events.length === before) continue;
    // Someone who has withdrawn and is no longer through now drops out, which can decide the heat.
    review(draft, match);
    settleHeat(draft, match, corrected);
  }

  const over = !takesGoes(draft) && draft.rounds.values().every(({ open }) => open === 0);
  const finish = over ? finishOf(draft) : null;
  if (JSON.stringify(finish) !== JSON.stringify(draft.finish)) {
    emit(draft, { type: 'finished', finish });
  }
  clearTablesOfOtherNights(draft);
  callMatches(draft);
}

function settleStandings(draft: TournamentDraft, corrected: Feeder | null): void {
  if (isSwissRoundDue(draft)) drawSwissRound(draft);
  const unfinished = unfinishedGroups(draft);
  for (const group of draft.groups.keys()) {
    settleGroup(draft, group, !unfinished.has(group) && !takesGoes(draft), corrected);
  }
}
