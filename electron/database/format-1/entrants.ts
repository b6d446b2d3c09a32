// Links a tournament's entrants to players. Format 1 joined the two only by the names on the seats.
import { labelsAmong, nameKey, type PlayerId } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { EntrantId } from '../../core/tournament/events.ts';
import type { Connection } from '../connection.ts';
import { mergePlayers } from '../players.ts';
import type { OldPlayers } from './old-players.ts';
import type { OldEntrant, OldEvent } from './tournament-log.ts';

/** Each entrant who is still entered: their player, and then any partner. */
export function linkEntrants(
  db: Connection,
  tournament: string,
  events: readonly OldEvent[],
  players: OldPlayers,
): Map<EntrantId, PlayerId[]> {
  const entrants = new Map<EntrantId, OldEntrant>();
  for (const event of events) {
    if (event.type === 'entrant') entrants.set(event.entrant.id, event.entrant);
    if (event.type === 'entrant-removed') entrants.delete(event.entrant);
  }
  const people = [...entrants.values()].flatMap(({ id, name, partner }) =>
    (partner === null ? [name] : [name, partner]).map((one, member) => ({
      entrant: id,
      member,
      name: one,
    })),
  );
  const labelOf = labelsAmong(people.map(({ name }, id) => ({ id, name })));
  const seated = seatedPlayers(db, events);
  const links = new Map<EntrantId, PlayerId[]>();
  const taken = new Set<PlayerId>();

  for (const [index, { entrant, member, name }] of people.entries()) {
    const label = labelOf(index);
    const satAs = (seated.get(`${entrant} ${member}`) ?? []).filter((id) => !taken.has(id));
    const lastSatAs = satAs.at(-1);
    // A name that was corrected after their last game is not on any seat.
    const renamed =
      lastSatAs !== undefined && wasRenamedFrom(db, events, entrant, label, lastSatAs);
    const found = (renamed ? undefined : lastSatAs) ?? players.idFor(label);
    const player = taken.has(found) ? players.add(name) : found;
    for (const other of new Set(satAs)) {
      if (other !== player) mergeIfMisspelling(db, tournament, other, player);
    }
    // In tournaments where they only had scores typed, this is the only way to find them.
    if (players.find(label) === undefined) players.link(label, player);
    players.noteLabel(player, label, name);
    taken.add(player);
    links.set(entrant, [...(links.get(entrant) ?? []), player]);
  }
  return links;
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

/** Whether the player bears a name that the entrant once had, and has no longer. */
function wasRenamedFrom(
  db: Connection,
  events: readonly OldEvent[],
  entrant: EntrantId,
  label: string,
  player: PlayerId,
): boolean {
  const stored = nameKey(
    db.value('SELECT name FROM players WHERE id = :player', { player }) as string,
  );
  if (stored === nameKey(label)) return false;
  const versions = events.flatMap((event) =>
    event.type === 'entrant' && event.entrant.id === entrant
      ? [[event.entrant.name, event.entrant.partner ?? ''].map(nameKey)]
      : [],
  );
  return versions.some((names) => names.includes(stored)) && !versions.at(-1)?.includes(stored);
}

/** A player with games elsewhere is a person of their own, whose place somebody else took. */
function mergeIfMisspelling(
  db: Connection,
  tournament: string,
  from: PlayerId,
  into: PlayerId,
): void {
  const isKnownElsewhere = db.value(
    `SELECT 1 FROM seats JOIN games ON id = game WHERE player = :from AND tournament IS NOT :tournament
     UNION ALL SELECT 1 FROM entrants WHERE player = :from`,
    { from, tournament },
  );
  try {
    if (!isKnownElsewhere) mergePlayers(db, from, into);
  } catch (error) {
    // They have met, or one has been deleted, so they stay two.
    if (!(error instanceof Refusal)) throw error;
  }
}
