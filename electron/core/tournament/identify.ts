// Decides which players the names in a command stand for.
import { nameKey, tidyName, type PlayerId, type PlayerName } from '../game/players.ts';
import { Refusal } from '../game/refusal.ts';
import type { Action, CheckedCommand, EntrantDetails } from './commands.ts';
import type { EntrantView } from './views/types.ts';

export interface PlayerFinder {
  /** The known players with this name, the likeliest first. */
  named(name: string): readonly PlayerName[];
  /** Someone new, who is not stored yet. */
  create(name: string): PlayerName;
}

type Entered = Pick<EntrantView, 'id' | 'people'>;
type TypedEntry = Extract<CheckedCommand, { type: 'enter' }>['entrants'][number];

export function identify(
  command: CheckedCommand,
  entered: readonly Entered[],
  finder: PlayerFinder,
): Action {
  if (command.type !== 'enter' && command.type !== 'edit-entrant') return command;
  const taken = new Set(entered.flatMap(({ people }) => people.map(({ id }) => id)));

  function playerFor(
    typed: string,
    own: readonly PlayerName[],
    picked: readonly PlayerId[],
  ): PlayerName {
    const name = tidyName(typed);
    const kept = own.find((person) => nameKey(person.name) === nameKey(name));
    const free = finder.named(name).filter(({ id }) => !taken.has(id));
    const player =
      kept ?? free.find(({ id }) => picked.includes(id)) ?? free[0] ?? finder.create(name);
    taken.add(player.id);
    return player;
  }

  function entryFor(
    { name, partner, seed, picked = [] }: TypedEntry,
    own: readonly PlayerName[] = [],
  ): EntrantDetails {
    const player = playerFor(name, own, picked);
    const others = own.filter(({ id }) => id !== player.id);
    return { player, partner: partner?.trim() ? playerFor(partner, others, picked) : null, seed };
  }

  if (command.type === 'edit-entrant') {
    const own = entered.find(({ id }) => id === command.entrant)?.people;
    return { type: command.type, entrant: command.entrant, ...entryFor(command, own) };
  }
  const repeats = repeatedEntries(command.entrants, entered);
  const [repeated] = repeats.values();
  if (repeated && !command.repeats) {
    throw new Refusal(`${repeated} is entered already. Say whether this is another person.`);
  }
  const wanted = command.entrants.filter(
    (entry) => command.repeats === 'add' || !repeats.has(entry),
  );
  return { type: command.type, entrants: wanted.map((entry) => entryFor(entry)) };
}

/** Each entry with a name that is entered already, or stands earlier in the list, and that name. */
export function repeatedEntries(
  list: readonly TypedEntry[],
  entered: readonly Entered[],
): Map<TypedEntry, string> {
  const seen = new Set(entered.flatMap(({ people }) => people.map(({ name }) => nameKey(name))));
  const repeats = new Map<TypedEntry, string>();
  for (const entry of list) {
    const typed = entry.partner?.trim() ? [entry.name, entry.partner] : [entry.name];
    for (const name of typed.map(tidyName)) {
      if (seen.has(nameKey(name))) repeats.set(entry, name);
      seen.add(nameKey(name));
    }
  }
  return repeats;
}
