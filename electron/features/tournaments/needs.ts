import type { Storage } from '../../database/storage.ts';
import type { Boxes } from '../boxes/boxes.ts';
import type { Passes } from '../common/passes.ts';
import type { Shell } from '../common/shell.ts';
import type { Topics } from '../common/topics.ts';
import type { Players } from '../players/players.ts';
import type { SavedRules } from '../rules/saved-rules.ts';
import type { Tables } from '../tables/tables.ts';
import type { TournamentRepository } from './repository.ts';

/** What tournaments use of the rest of the app.  */
export interface TournamentNeeds {
  readonly storage: Storage;
  readonly topics: Topics;
  readonly tables: Tables;
  readonly boxes: Pick<Boxes, 'connect' | 'connectRemembered' | 'takeBackLent'>;
  readonly players: Players;
  readonly passes: Passes;
  readonly savedRules: SavedRules;
  readonly repository: TournamentRepository;
  readonly shell: Shell;
}
