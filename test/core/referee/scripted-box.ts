// A referee that is given readings directly, from switches and a tray or from a box that senses nothing.
import { fullBox, listTiles, tilesOf } from '../../../electron/core/game/tiles.ts';
import { NOTHING_SENSED } from '../../../electron/core/referee/reading.ts';
import { judge } from '../../../electron/core/referee/referee.ts';
import { openOnBox } from '../../../electron/core/referee/state.ts';
import { currentVerdict } from '../../../electron/core/referee/verdict.ts';
import { setupOf, turnsOf } from '../game/games.ts';
import { restoreReferee } from '../../support/restore-referee.ts';

export class ScriptedBox {
  events = [];
  open = fullBox(9);
  unknown = 0;
  #lastSeen = this.open;
  #roll = null;
  #now = 0;

  constructor(kind: 'wired' | 'by hand', rules = {}, players = 2) {
    this.setup = setupOf(rules, players);
    this.restart(kind);
  }

  /** A crash: only the events are left, as JSON. */
  restart(kind = this.kind) {
    this.referee = restoreReferee(this.setup, JSON.parse(JSON.stringify(this.events)));
    this.use(kind);
  }

  use(kind) {
    this.kind = kind;
    this.report();
  }

  tell(input) {
    const { referee, announcements } = judge(this.referee, input, this.#now, () => 0);
    this.referee = referee;
    this.events.push(...announcements.flatMap(({ event }) => event ?? []));
  }

  report() {
    this.#lastSeen = (this.open & ~this.unknown) | (this.#lastSeen & this.unknown);
    const tiles = { count: 9, open: this.open, unknown: this.unknown };
    const dice = { box: 'b', boot: 1, hasTray: true, tray: 'still', roll: this.#roll, presses: 0 };
    this.tell({
      type: 'reading',
      reading: this.kind === 'wired' ? { tiles, dice } : NOTHING_SENSED,
    });
  }

  roll(...dice) {
    if (this.kind === 'wired')
      this.#roll = { number: (this.#roll?.number ?? 0) + 1, dice, open: this.#lastSeen };
    else this.tell({ type: 'typed-roll', dice });
    this.report();
  }

  flip(...tiles) {
    for (const tile of tiles) {
      if (this.kind === 'wired') this.open ^= tilesOf([tile]);
      else this.tell({ type: 'tap', tile });
      this.report();
    }
  }

  play(play) {
    this.tell({ type: 'play', play });
  }

  /** Long enough for a flip to bind under touch-move. */
  waitASecond() {
    for (let beat = 0; beat < 4; beat++) {
      this.#now += 250;
      this.report();
    }
  }

  get game() {
    return this.referee.timeline.game;
  }

  get scores() {
    return turnsOf(this.game).map(({ score }) => score);
  }

  /** The tiles that the game has accepted as shut in this turn. */
  get shut() {
    return listTiles(fullBox(9) & ~this.game.phase.open);
  }

  /** The verdict, and the tiles that are down as far as the referee knows: "whole 3 5". */
  get position() {
    const down = listTiles(fullBox(9) & ~openOnBox(this.referee));
    return [currentVerdict(this.referee)?.kind, ...down].join(' ');
  }
}
