// Decides which players the names in a command stand for.
import { nameKey, nextLabel, tidyName, withLabel, type PlayerName } from '../game/players.ts';
import { Refusal } from '../game/refusal.ts';
import type { Action, CheckedCommand, EntrantDetails } from './commands.ts';
import type { EntrantView } from './views/types.ts';

export interface PlayerFinder {
  /** The known players with this label, and then any later ones of the same name. */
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
  if (!namesPlayers(command)) return command;
  const taken = new Set(entered.flatMap(({ people }) => people.map(({ id }) => id)));
  const created = new Map<string, PlayerName>();
  const named = (name: string): readonly PlayerName[] => {
    const fresh = created.get(nameKey(name));
    return fresh ? [...finder.named(name), fresh] : finder.named(name);
  };

  function create(typed: string): PlayerName {
    const name = named(typed)[0]?.plainName ?? typed;
    const player = withLabel(
      finder.create(name),
      nextLabel(name, (label) => named(label).length > 0),
    );
    created.set(nameKey(player.name), player);
    return player;
  }

  function playerFor(typed: string, own: readonly PlayerName[], isNew = false): PlayerName {
    const name = tidyName(typed);
    const kept = own.find((person) => nameKey(person.name) === nameKey(name));
    const known = kept ?? named(name).find(({ id }) => !taken.has(id));
    const player = known && !isNew ? known : create(name);
    taken.add(player.id);
    return player;
  }

  function entryFor(
    { name, partner, seed, isNew, partnerIsNew }: TypedEntry,
    own: readonly PlayerName[] = [],
  ): EntrantDetails {
    const player = playerFor(name, own, isNew);
    const others = own.filter(({ id }) => id !== player.id);
    return {
      player,
      partner: partner?.trim() ? playerFor(partner, others, partnerIsNew) : null,
      seed,
    };
  }

  if (command.type === 'add-go') {
    const name = tidyName(command.name);
    const known = command.isNew ? [] : named(name);
    const player =
      known.find(({ id }) => id === command.player) ??
      known.find(({ id }) => taken.has(id)) ??
      known[0];
    return { type: command.type, player: player ?? create(name), score: command.score };
  }
  if (command.type === 'edit-entrant' && command.repeats === 'same') taken.clear();

  const repeats =
    command.type === 'enter'
      ? repeatedEntries(command.entrants, entered)
      : repeatedEntries(
          [command],
          entered.filter(({ id }) => id !== command.entrant),
        );
  const [repeated] = repeats.values();
  if (repeated && !command.repeats) {
    throw new Refusal(`${repeated} is entered already. Say whether this is another person.`);
  }
  if (command.type === 'edit-entrant') {
    const own = entered.find(({ id }) => id === command.entrant)?.people;
    return { type: command.type, entrant: command.entrant, ...entryFor(command, own) };
  }
  const wanted = command.entrants.filter(
    (entry) => command.repeats === 'add' || !repeats.has(entry),
  );
  return { type: command.type, entrants: wanted.map((entry) => entryFor(entry)) };
}

export function namesPlayers(
  command: CheckedCommand,
): command is Extract<CheckedCommand, { type: 'enter' | 'edit-entrant' | 'add-go' }> {
  return ['enter', 'edit-entrant', 'add-go'].includes(command.type);
}

/** Each entry with a name that is entered already, or stands earlier in the list, and that name. */
export function repeatedEntries(
  list: readonly TypedEntry[],
  entered: readonly Entered[],
): Map<TypedEntry, string> {
  const seen = new Set(entered.flatMap(({ people }) => people.map(({ name }) => nameKey(name))));
  const repeats = new Map<TypedEntry, string>();
  for (const entry of list) {
    const typed = [
      ...(entry.isNew ? [] : [entry.name]),
      ...(entry.partner?.trim() && !entry.partnerIsNew ? [entry.partner] : []),
    ];
    for (const name of typed.map(tidyName)) {
      if (seen.has(nameKey(name))) repeats.set(entry, name);
      seen.add(nameKey(name));
    }
  }
  return repeats;
}
