// A game knows its players by id alone. Whatever shows them looks their names up.
import { Refusal } from './refusal.ts';
import { searchKey } from './search-key.ts';

const MAX_NAME_LENGTH = 60;
export const UNKNOWN_PLAYER = 'Unknown player';

/** The player that walk-up's goes are stored under, until somebody claims them. */
export const GUEST = 'Guest';

export type PlayerId = number;

export interface PlayerName {
  readonly id: PlayerId;
  /** Their label, the same wherever they are shown: "Eve (2)" if an earlier player is called Eve. */
  readonly name: string;
  /** The name that is stored, if the label adds a number to it. */
  readonly plainName?: string;
}

export type NameOf = (id: PlayerId) => string;

/** Embeddings, overrides and isolates, which would also reorder the sentence around a name. */
const REORDERING = /[\u202a-\u202e\u2066-\u2069]/g;
const VISIBLE = /[^ \p{Default_Ignorable_Code_Point}]/u;

/** A name as it is shown and stored. */
export function tidyName(typed: string): string {
  const name = typed
    .replace(REORDERING, '')
    .normalize('NFC')
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim()
    .toWellFormed();
  if (!VISIBLE.test(name)) throw new Refusal('A name cannot be empty.');
  if (name.length > MAX_NAME_LENGTH) {
    throw new Refusal(`"${name.slice(0, 20)}…" is longer than ${MAX_NAME_LENGTH} characters.`);
  }
  return name;
}

/** Letters that do not come back from capitals as they were: ΝΙΚΟΣ, IŞIK, ALİ, WEISS. */
const LOST_IN_CAPITALS = /[\p{Script=Greek}ıß]+|i\u0307/gu;

/** Names with the same key are one name: "ann" is Ann. They also have the same `searchKey`. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(LOST_IN_CAPITALS, searchKey);
}

export function plainNameOf({ name, plainName }: PlayerName): string {
  return plainName ?? name;
}

export function namesFrom(players: readonly PlayerName[]): NameOf {
  return (id) => players.find((player) => player.id === id)?.name ?? UNKNOWN_PLAYER;
}

/** `player` is as stored, with no number. */
export function withLabel<Player extends PlayerName>(player: Player, label: string): Player {
  return label === player.name ? player : { ...player, name: label, plainName: player.name };
}

/** The label that `labelsAmong` will give to a new player. */
export function nextLabel(name: string, isTaken: (label: string) => boolean): string {
  let label = name;
  for (let copy = 2; isTaken(label); copy++) label = numbered(name, copy);
  return label;
}

/** Of two called Ann, the later one is "Ann (2)". */
export function labelsAmong(players: readonly PlayerName[], keyOf = nameKey): NameOf {
  const taken = new Set(players.map(({ name }) => keyOf(name)));
  const copies = new Map<string, number>();
  const labels = new Map<PlayerId, string>();
  for (const { id, name } of players.toSorted((a, b) => a.id - b.id)) {
    if (labels.has(id)) continue;
    let copy = (copies.get(keyOf(name)) ?? 0) + 1;
    while (copy > 1 && taken.has(keyOf(numbered(name, copy)))) copy++;
    copies.set(keyOf(name), copy);
    const label = copy === 1 ? name : numbered(name, copy);
    taken.add(keyOf(label));
    labels.set(id, label);
  }
  return (id) => labels.get(id) ?? UNKNOWN_PLAYER;
}

function numbered(name: string, copy: number): string {
  const suffix = ` (${copy})`;
  const stem = name.slice(0, MAX_NAME_LENGTH - suffix.length);
  return stem.trimEnd().toWellFormed() + suffix;
}

/** Refuses a game in which two seats have the same key. `names` are as they were typed. */
export function requireDifferent(
  keys: readonly unknown[],
  names: readonly string[],
  canPickNamesakes: (name: string) => boolean = () => false,
): void {
  const repeated = names.find((_, index) => keys.indexOf(keys[index]) !== index);
  if (!repeated) return;
  const orPick = canPickNamesakes(repeated) ? ', or pick each from the suggestions' : '';
  throw new Refusal(`Two players are called ${repeated}. Add an initial to one of them${orPick}.`);
}
