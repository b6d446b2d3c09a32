import { searchKey, type MatchView } from '../../electron/api/tournament-view.ts';

/** Letter case and accents don't matter, and every name fits an empty search. */
export function nameFits(name: string, sought: string): boolean {
  return searchKey(name).includes(searchKey(sought));
}

export function matchFits(match: MatchView | null, sought: string): boolean {
  if (!sought.trim()) return true;
  return (
    match?.sides.some(({ entrant, name }) => entrant !== null && nameFits(name, sought)) ?? false
  );
}
