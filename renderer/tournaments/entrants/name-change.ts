// What the organiser means by typing another name over an entrant's.
import type { PlayerDescription, PlayerName } from '../../../electron/api/player-calls.ts';
import type { Person } from '../../../electron/api/schemas.ts';
import type { EntrantView } from '../../../electron/api/tournament-view.ts';
import { call, UserFacingError } from '../../app/bridge.ts';
import { choose } from '../../components/choose.ts';
import { isSameName } from '../../components/same-name.ts';
import { playedWords } from '../../records/words.ts';

const UNCHANGED = 'Nothing has been changed.';

/** Whether it is another person with that name. Only on a board can two entrants become one. */
export async function isNamesake(name: string, onBoard: boolean): Promise<boolean> {
  const isAnother = await choose({
    title: `${name} is entered already`,
    text: `Is this the same ${name}, or somebody else with that name?`,
    choices: [
      {
        value: false,
        label: 'The same person',
        detail: onBoard
          ? `${name} takes over these goes, and the best of all counts.`
          : 'Nobody can have two places, so nothing changes.',
      },
      {
        value: true,
        label: 'Another person',
        detail: 'They keep their own records, and a number tells them apart.',
      },
    ],
  });
  if (isAnother === undefined || !(isAnother || onBoard)) throw new UserFacingError(UNCHANGED);
  return isAnother;
}

/** Whether `typed` is the right name of `person`, as opposed to somebody who takes their place. */
export async function isRename(
  tournament: string,
  { hasPlayed }: EntrantView,
  person: PlayerName,
  { name, id: picked }: Person,
): Promise<boolean> {
  const isRespelt = isSameName({ name: person.plainName ?? person.name }, { name });
  if (isRespelt) return picked === undefined;

  const known = await call('players.describe', { player: person.id, outside: tournament });
  const elsewhere = known && knownElsewhere(known);
  if (!elsewhere) return picked === undefined;
  const renames = await choose({
    title: `Is ${name} somebody else?`,
    text: `${person.name} ${elsewhere}.`,
    choices: [
      hasPlayed
        ? {
            value: false,
            label: 'It was somebody else',
            detail: `${name} takes this place, with its games in this tournament. ${person.name} keeps everything else.`,
          }
        : {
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
  if (renames === undefined) throw new UserFacingError(UNCHANGED);
  return renames;
}

/** Where else the name would change, to follow the name in a sentence. Null if nowhere. */
function knownElsewhere(known: PlayerDescription): string | null {
  if (known.lastSeenAt !== null) return `is in Records already: ${playedWords(known)}`;
  if (known.tournaments.length > 0) return 'is entered in another tournament';
  return known.hasDrills ? 'has done drills in Practice' : null;
}
