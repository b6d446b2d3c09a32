import type { PlayerDescription, PlayerName } from '../../../electron/api/player-calls.ts';
import type { EntrantView } from '../../../electron/api/tournament-view.ts';
import { call, UserFacingError } from '../../app/bridge.ts';
import { choose } from '../../components/choose.ts';
import { isSameName } from '../../components/same-name.ts';
import { playedWords } from '../../records/words.ts';

/** Whether `name` is the right name of `person`, as opposed to somebody who takes their place. */
export async function isRename(
  tournament: string,
  entrant: EntrantView,
  person: PlayerName,
  name: string,
): Promise<boolean> {
  if (!name || name === person.name) return false;
  if (entrant.hasPlayed || isSameName(person, { name })) return true;
  // The two of a pair are changing places.
  if (entrant.people.some((other) => isSameName(other, { name }))) return false;

  const known = await call('players.describe', { player: person.id });
  const elsewhere = known && knownElsewhere(known, tournament);
  if (!elsewhere) return true;
  const renames = await choose({
    title: `Is ${name} somebody else?`,
    text: `${person.name} ${elsewhere}.`,
    choices: [
      {
        value: false,
        label: 'Somebody else takes this place',
        detail: `${name} plays in this tournament instead. ${person.name} keeps that name and everything under it.`,
      },
      {
        value: true,
        label: 'Correct the name everywhere',
        detail: `${person.name} becomes ${name} here, in Records and in every other tournament.`,
      },
    ],
  });
  if (renames === undefined) throw new UserFacingError('Nothing has been changed.');
  return renames;
}

/** Where else the name would change, to follow the name in a sentence. Null if nowhere. */
function knownElsewhere(known: PlayerDescription, tournament: string): string | null {
  if (known.games > 0 || known.lastSeenAt !== null)
    return `is in Records already: ${playedWords(known)}`;
  if (known.tournaments.some((id) => id !== tournament)) return 'is entered in another tournament';
  return known.hasDrills ? 'has done drills in Practice' : null;
}
