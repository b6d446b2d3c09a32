// Links a tournament's entrants to players. Format 1 joined the two only by the names on the seats.
import { labelsAmong, type PlayerId } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { EntrantId } from '../../core/tournament/events.ts';
import type { Connection } from '../connection.ts';
import { mergePlayers } from '../players.ts';
import { oldNameKey, withoutNumber, type OldPlayers } from './old-players.ts';
import type { OldEntrant, OldEvent } from './tournament-log.ts';

/** An entrant, or one of a pair. */
interface Person {
  readonly entrant: EntrantId;
  readonly name: string;
  /** The name, numbered among namesakes. */
  readonly label: string;
  /** Every player who is on a seat of theirs. */
  readonly seatedAs: readonly PlayerId[];
  /** The last of those, unless the organiser has changed the name since. */
  readonly player: PlayerId | undefined;
}

export interface OldField {
  readonly people: readonly Person[];
  readonly finished: boolean;
}

/** Every field is read before any is linked, since one tournament's seats can identify another's entrants. */
export function readField(
  db: Connection,
  events: readonly OldEvent[],
  players: OldPlayers,
): OldField {
  const versions = new Map<EntrantId, OldEntrant[]>();
  for (const event of events) {
    if (event.type === 'entrant-removed') versions.delete(event.entrant);
    if (event.type !== 'entrant') continue;
    versions.set(event.entrant.id, [...(versions.get(event.entrant.id) ?? []), event.entrant]);
  }
  const members = [...versions].flatMap(([entrant, all]) => {
    const names = all.slice(-1).flatMap(namesOf);
    const earlier = new Set(all.flatMap(namesOf).map(oldNameKey));
    const dropped = earlier.difference(new Set(names.map(oldNameKey)));
    return names.map((name, member) => ({ entrant, member, name, dropped }));
  });
  const labelOf = labelsAmong(
    members.map(({ name }, id) => ({ id, name })),
    oldNameKey,
  );
  const seated = seatedPlayers(db, events);

  const people = members.map(({ entrant, member, name, dropped }, index): Person => {
    const seatedAs = seated.get(`${entrant} ${member}`) ?? [];
    const last = seatedAs.at(-1);
    const stored = last === undefined ? '' : oldNameKey(players.nameOf(last));
    const player = dropped.has(stored) || dropped.has(withoutNumber(stored)) ? undefined : last;
    players.noteEntrant(labelOf(index), name, player);
    return { entrant, name, label: labelOf(index), seatedAs, player };
  });
  const finished = Boolean(events.findLast((event) => event.type === 'finished')?.finish);
  return { people, finished };
}

/** Each entrant who is still entered: their player, and then any partner. */
export function linkEntrants(
  db: Connection,
  tournament: string,
  { people, finished }: OldField,
  players: OldPlayers,
): Map<EntrantId, PlayerId[]> {
  const links = new Map<EntrantId, PlayerId[]>();
  const taken = new Set<PlayerId>();
  // Seats are better evidence than names, so a name cannot claim a player who sat for another.
  const seated = new Set(people.map(({ player }) => players.current(player)));
  for (const { entrant, name, label, seatedAs, player: own } of people) {
    // Format 1 refused to rename or delete anyone who was in an unfinished tournament.
    const named = players.find(label) ?? (finished ? players.findFormer(label) : undefined);
    const found = players.current(own) ?? (seated.has(named) ? undefined : named);
    const isFree = found !== undefined && !taken.has(found);
    const player = isFree ? found : players.add(named === undefined ? label : name);
    for (const other of new Set(seatedAs)) {
      if (other === player || players.isEntered(other)) continue;
      mergeIfMisspelling(db, tournament, other, player);
    }
    taken.add(player);
    links.set(entrant, [...(links.get(entrant) ?? []), player]);
  }
  return links;
}

function namesOf({ name, partner }: OldEntrant): string[] {
  return partner === null ? [name] : [name, partner];
}

/** Under "ENTRANT MEMBER", the players on their seats, from the first game to the last. */
function seatedPlayers(db: Connection, events: readonly OldEvent[]): Map<string, PlayerId[]> {
  const seated = new Map<string, PlayerId[]>();
  for (const event of events) {
    if (event.type !== 'playing' || !event.live) continue;
    const { game, entrants } = event.live;
    const seats = db.rows(
      `SELECT seat, player FROM games JOIN seats ON game = id WHERE uuid = :game AND seat < starters`,
      { game },
    ) as { seat: number; player: PlayerId }[];
    for (const { seat, player } of seats) {
      const key = `${entrants[seat % entrants.length] ?? 0} ${Math.floor(seat / entrants.length)}`;
      seated.set(key, [...(seated.get(key) ?? []), player]);
    }
  }
  return seated;
}

/** A player who is known from elsewhere is a person of their own, whose place somebody else took. */
function mergeIfMisspelling(
  db: Connection,
  tournament: string,
  from: PlayerId,
  into: PlayerId,
): void {
  const isSomeoneElse = db.value(
    `SELECT 1 FROM seats CROSS JOIN games ON id = game WHERE player = :from AND (
       tournament IS NOT :tournament OR EXISTS (SELECT 1 FROM seats WHERE game = id AND +player = :into))
     UNION ALL SELECT 1 FROM entrants WHERE player = :from
     UNION ALL SELECT 1 FROM documents WHERE kind = 'drills' AND key = :drills`,
    { from, into, tournament, drills: `player ${from}` },
  );
  try {
    if (!isSomeoneElse) mergePlayers(db, from, into);
  } catch (error) {
    // One of them has been deleted, so they stay two.
    if (!(error instanceof Refusal)) throw error;
  }
}
