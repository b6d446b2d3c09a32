// Putting names to places in the queue and to guests' scores, from the keyboard or a phone.
import { GUEST, nameKey, tidyName, type PlayerName } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { claim, requireUnclaimed } from '../../core/walk-up/board.ts';
import { join } from '../../core/walk-up/night.ts';
import { Allowance } from '../common/allowance.ts';
import { settleClaim } from '../players/claims.ts';
import { WALK_UP } from './stored-night.ts';
import type { WalkUp, WalkUpNeeds } from './walk-up.ts';

/** Enough for a phone that is passed round a table, and too few to fill the queue. */
export const NAMES_A_PHONE = 16;

export class Names {
  readonly #walkUp: WalkUp;
  readonly #needs: WalkUpNeeds;
  #given = { evening: '', names: new Allowance(NAMES_A_PHONE) };

  constructor(walkUp: WalkUp, needs: WalkUpNeeds) {
    this.#walkUp = walkUp;
    this.#needs = needs;
  }

  /** Whoever is at the keyboard is in the room, so a known name is that player. */
  typed(name: string): PlayerName {
    return this.#needs.players.identify({ name: ownName(name) });
  }

  /** The keyboard is shared, so the same name again is more likely a namesake than a second try. */
  add(name: string): Promise<void> {
    const player = this.typed(name);
    const { night } = this.#walkUp.stored;
    if (join(night, player.id) === night) {
      throw new Refusal(`${player.name} has a place already. For someone else, add an initial.`);
    }
    return this.join(player);
  }

  ofPass(member: string): PlayerName {
    const player = this.#needs.players.find(Number(member));
    if (!player) throw new Refusal('That name has been deleted. Choose another.');
    return player;
  }

  /** A phone's first request. Resolves to the token that it goes by from then on. */
  async enter(
    typed: string,
    game: string | undefined,
    address: string | undefined,
  ): Promise<string> {
    const { players, passes } = this.#needs;
    const { night, trustsPhones } = this.#walkUp.stored;
    if (this.#given.evening !== night.evening) {
      this.#given = { evening: night.evening, names: new Allowance(NAMES_A_PHONE) };
    }
    const giveBack = this.#given.names.take(address);
    if (!giveBack) {
      throw new Refusal('This phone has given too many names tonight. Use the keyboard.');
    }
    let player: PlayerName;
    try {
      player = trustsPhones ? this.typed(typed) : settleClaim(players, ownName(typed), null);
    } catch (error) {
      giveBack();
      throw error;
    }
    await (game === undefined ? this.join(player) : this.claim(game, player));
    return (await passes.issue('queuer', WALK_UP, String(player.id))).token;
  }

  async join(player: PlayerName): Promise<void> {
    const { players, storage } = this.#needs;
    // Refuses a full queue before anybody is stored.
    join(this.#walkUp.stored.night, player.id);
    players.add([player]);
    await Promise.all([
      storage.writer.addPlayers([player]),
      this.#walkUp.change((night) => join(night, player.id)),
    ]);
  }

  async claim(game: string, player: PlayerName): Promise<void> {
    const { players, storage, home } = this.#needs;
    const score = requireUnclaimed(this.#walkUp.stored.night, game, Date.now());
    const guest = players.identify({ name: GUEST }).id;
    await home.table.recorder.flush();
    await storage.writer.giveSeat(game, guest, player);
    players.add([player]);
    storage.emit('records');
    await this.#walkUp.change((night) => claim(night, score, player.id, Date.now()));
  }
}

function ownName(typed: string): string {
  const name = tidyName(typed);
  if (nameKey(name) === nameKey(GUEST)) throw new Refusal('Give a name of your own.');
  return name;
}
