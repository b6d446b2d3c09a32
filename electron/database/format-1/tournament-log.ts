// The events of a tournament, where format 1 wrote them differently.
import type { PlayerId } from '../../core/game/players.ts';
import type {
  Entrant,
  EntrantId,
  LiveGame,
  MatchGame,
  MatchId,
  Result,
  TournamentEvent,
} from '../../core/tournament/events.ts';
import type { Connection } from '../connection.ts';
import { TOURNAMENT } from '../document-kinds.ts';
import { readLog } from '../documents.ts';
import { gameIdFrom } from '../game-id.ts';

export interface OldEntrant extends Pick<Entrant, 'id' | 'seed' | 'status'> {
  readonly name: string;
  readonly partner: string | null;
  /** They withdrew only after the last match of their league or group. */
  readonly afterLeague?: boolean;
}

interface OldGame extends Pick<MatchGame, 'playOff' | 'scores' | 'winner'> {
  /** Null if the scores were typed. */
  readonly source: LiveGame | null;
}

export type OldEvent =
  | Exclude<TournamentEvent, { type: 'entrant' | 'result' }>
  | { readonly type: 'entrant'; readonly entrant: OldEntrant }
  | {
      readonly type: 'result';
      readonly match: MatchId;
      readonly result: (Omit<Result, 'games'> & { readonly games: readonly OldGame[] }) | null;
    };

/** Unchecked: `parseLog` checks what it is converted to, and a failure takes back the whole attempt. */
export function readOldLog(db: Connection, id: string): OldEvent[][] {
  return readLog(db, TOURNAMENT, id).map((entry) => JSON.parse(entry as string) as OldEvent[]);
}

/** `playersOf` gives an entrant's player, and then any partner. */
export function convertEvent(
  tournament: string,
  event: OldEvent,
  playersOf: (entrant: EntrantId) => readonly PlayerId[],
): TournamentEvent {
  if (event.type === 'entrant') {
    const { id, seed, status, afterLeague } = event.entrant;
    // An entrant who was later removed has no player. The 0 is never looked up.
    const [player = 0, partner = null] = playersOf(id);
    const lostPlace = (status === 'withdrawn' && !afterLeague) || undefined;
    return { type: 'entrant', entrant: { id, player, partner, seed, status, lostPlace } };
  }
  if (event.type !== 'result') return event;
  const { match, result } = event;
  const games = result?.games.map(({ source, ...scored }, index): MatchGame => {
    if (source) return { ...source, ...scored, typed: false };
    const entrants = scored.scores.map(({ entrant }) => entrant);
    return {
      game: gameIdFrom(`typed ${tournament} ${match} ${index}`),
      entrants,
      ...scored,
      typed: true,
    };
  });
  return { ...event, result: result && { ...result, games: games ?? [] } };
}
