import * as z from 'zod';
import type { PlayerName } from '../core/game/players.ts';
import type { Namesake, PlayerDescription, PlayerListing } from '../database/queries.ts';
import { command, query } from './call.ts';
import { identifier, playerId, typedText } from './schemas.ts';

export type { Namesake, PlayerDescription, PlayerListing, PlayerName };

const ofPlayer = z.strictObject({ player: playerId });

export const playerCalls = {
  'players.suggest': query<PlayerListing[]>()(z.strictObject({ prefix: typedText })),
  /** Null for someone who is in no list. `outside` leaves a tournament and its games out. */
  'players.describe': query<PlayerDescription | null>()(
    ofPlayer.extend({ outside: identifier.optional() }),
  ),
  /**
   * If others have that name, nothing changes and they are the reply. Then either merge with one of
   * them, or ask again with `keepApart`.
   */
  'players.rename': query<Namesake[]>()(
    ofPlayer.extend({ name: typedText, keepApart: z.boolean().optional() }),
  ),
  'players.merge': command(ofPlayer.extend({ into: playerId })),
  'players.delete': command(ofPlayer),
};
