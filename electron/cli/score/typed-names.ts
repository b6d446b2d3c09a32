import { tidyName, type NameOf, type PlayerId } from '../../core/game/players.ts';
import type { Storage } from '../../database/storage.ts';
import { Players } from '../../features/players/players.ts';

/** The players of `score`. Programs match its output by name, so a name is printed as it was typed. */
export class TypedNames {
  readonly players: Players;
  readonly #typed = new Map<PlayerId, string>();

  constructor(storage: Storage) {
    this.players = new Players(storage);
  }

  idOf(typed: string): PlayerId {
    const player = this.players.identify({ name: typed });
    this.players.add([player]);
    this.#typed.set(player.id, tidyName(typed));
    return player.id;
  }

  readonly nameOf: NameOf = (id) => this.#typed.get(id) ?? this.players.nameOf(id);
}
