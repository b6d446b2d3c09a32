// The rules of the night and the game's engine, with no box and no referee. Players are numbers.
import { legalMoves } from '../../../electron/core/game/moves.ts';
import { applyPlay, startGame } from '../../../electron/core/game/play.ts';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { bestOf } from '../../../electron/core/walk-up/board.ts';
import { join, newNight } from '../../../electron/core/walk-up/night.ts';
import { step } from '../../../electron/core/walk-up/step.ts';

export const WAIT_MS = 120_000;
const GUEST = 0;

export class Pub {
  night;
  now = 0;
  box = { ready: true, allUp: true, evening: '2027-03-05', paused: false };
  game = null;
  /** The types of the orders since this was last emptied. */
  orders = [];
  #clock = null;
  #revision = 0;
  #games = 0;
  #turnStart = null;

  constructor(style, waiting = [], rules = {}) {
    const settings = { style, waitMs: WAIT_MS, rules: { ...STANDARD, ...rules } };
    this.night = waiting.reduce(join, newNight(settings, this.box.evening));
    this.look();
  }

  get queue() {
    return this.night.queue.map(({ player }) => player);
  }

  get seated() {
    return this.game?.players.map(({ id }) => id) ?? null;
  }

  get board() {
    return bestOf(this.night).map(({ player, score }) => `${player ?? 'guest'}: ${score}`);
  }

  look({ thrown = false, refused = 0, missedRolls = false } = {}) {
    const progress = this.game && {
      game: this.game,
      revision: this.#revision,
      refused,
      missedRolls,
      paused: this.box.paused,
    };
    const at = { ...this.box, progress, thrown: thrown ? `game ${++this.#games}` : null };
    const { night, clock, orders } = step(this.night, this.#clock, at, this.now);
    [this.night, this.#clock] = [night, clock];
    for (const order of orders) this.#obey(order);
    if (orders.length > 0 && !thrown) this.look();
  }

  restart() {
    this.#clock = null;
    this.look();
  }

  wait(ms) {
    this.now += ms;
    this.look();
  }

  /** The first throw of a turn, and the next `count - 1`, each played with the tile of its total. */
  throws(count) {
    this.raise();
    this.look({ thrown: true });
    this.#turnStart = this.game;
    for (const dice of [
      [6, 3],
      [6, 2],
      [6, 1],
    ].slice(0, count)) {
      const { rules, phase } = this.game;
      if (phase.dice)
        this.#play({ type: 'move', tiles: legalMoves(rules, phase.open, phase.dice)[0] });
      this.#play({ type: 'roll', dice });
      this.box.allUp = false;
      this.look();
    }
  }

  /** Whole turns, with these scores. */
  turns(...scores) {
    for (const score of scores) {
      this.throws(1);
      this.#play({ type: 'score', score });
      this.look();
    }
  }

  raise() {
    this.box.allUp = true;
    this.look();
  }

  #play(play) {
    this.game = applyPlay(this.game, play);
    this.#revision++;
  }

  #obey(order) {
    this.orders.push(order.type);
    if (order.type === 'start') {
      const seats = (order.players.length > 0 ? order.players : [GUEST]).map((id) => ({ id }));
      this.game = startGame({ rules: this.night.rules, seats });
    } else if (order.type === 'leave') this.#play(order);
    else if (order.type === 'restart-turn')
      [this.game, this.#revision] = [this.#turnStart, this.#revision + 1];
    else if (order.type === 'unpause') this.box.paused = false;
    else if (order.type !== 'put-back') this.game = null;
  }
}
