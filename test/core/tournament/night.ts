// A tournament with its stored log, and short ways to drive it.
import { seededRandom } from '../../../electron/core/game/dice.ts';
import { applyPlay, startGame } from '../../../electron/core/game/play.ts';
import {
  act,
  assignmentsOf,
  makeSettings,
  openTournament,
  preview,
  scheduleOf,
  viewOf,
} from '../../../electron/core/tournament/tournament.ts';

export const range = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Plays a game through the engine. `scoreOf` gets the name of whoever is up. */
export function playOut(setup, scoreOf, random = seededRandom(1)) {
  let game = startGame(setup);
  while (game.phase.kind !== 'over') {
    const play =
      game.phase.kind === 'roll-off'
        ? { type: 'roll', dice: [1 + random(6)] }
        : { type: 'score', score: scoreOf(game.players[game.phase.player].name) };
    game = applyPlay(game, play);
  }
  return game;
}

export class Night {
  log = [];

  constructor(settings, seed = 1) {
    this.settings = makeSettings({ name: 'Friday', draw: 'as-listed', ...settings });
    this.tournament = openTournament(this.settings);
    this.random = seededRandom(seed);
  }

  /** Entrant n is called Pn, and table n has the id tn. */
  static started(format, field, { tables = 0, seed = 1, ...settings } = {}) {
    const night = new Night({ format, ...settings }, seed);
    night.enter(field);
    for (const n of range(tables))
      night.do({ type: 'name-table', table: `t${n}`, name: `Table ${n}` });
    night.do({ type: 'start' });
    return night;
  }

  do(command) {
    const { tournament, events } = act(this.tournament, command, this.random);
    this.tournament = tournament;
    for (const event of events) this.log.push(event);
    return events;
  }

  preview(command) {
    return preview(this.tournament, command);
  }

  /** Previews the command, and agrees to what it undoes. */
  confirm(command) {
    const consequences = this.preview(command);
    this.do({ ...command, undo: consequences.undo });
    return consequences;
  }

  enter(count = 1) {
    const entrants = range(count)
      .map((n) => this.tournament.nextEntrant + n - 1)
      .map((id) => ({ name: `P${id}`, partner: this.settings.pairs ? `Q${id}` : null }));
    this.do({ type: 'enter', entrants });
  }

  restart() {
    const [settings, log] = JSON.parse(JSON.stringify([this.settings, this.log]));
    this.tournament = openTournament(settings, log);
  }

  get view() {
    return viewOf(this.tournament);
  }

  get matches() {
    return scheduleOf(this.tournament).flatMap(({ matches }) => matches);
  }

  get assignments() {
    return assignmentsOf(this.tournament);
  }

  /** The latest match that has all of these entrants. */
  match(...entrants) {
    return this.matches.findLast(({ sides }) =>
      entrants.every((id) => sides.some(({ entrant }) => entrant === id)),
    );
  }

  /** `scores` go by entrant: `{ 1: 5, 4: 12 }`. */
  typed(scores) {
    const list = Object.entries(scores).map(([id, score]) => ({ entrant: Number(id), score }));
    return { match: this.match(...list.map(({ entrant }) => entrant)).id, scores: list };
  }

  /** The command that types the scores of the game that is due. */
  scoring(match, entry) {
    const game = this.tournament.results[match]?.games.length ?? 0;
    return { type: 'score', match, game, ...entry };
  }

  score(scores, winner?) {
    const { match, ...entry } = this.typed(scores);
    this.do(this.scoring(match, { ...entry, winner }));
  }

  correction(scores, game = 0) {
    return { type: 'correct', ...this.typed(scores), game };
  }

  /** Types results until the end, or until `stop`. The lower id wins. */
  playOn(stop = (match) => !match) {
    for (;;) {
      const { tables, upNext } = this.view;
      const match = tables.find((table) => table.match)?.match ?? upNext[0];
      if (!match || stop(match)) return this;
      const order = match.toThrow.map(({ entrant }) => entrant).sort((a, b) => a - b);
      const scores = order.map((entrant, rank) => ({ entrant, score: rank + 1 }));
      this.do(this.scoring(match.id, { scores }));
    }
  }
}

export const namesIn = (match) => match.sides.map(({ name }) => name);
export const placesIn = ({ places }) => places.map(({ place, name }) => `${place} ${name}`);
export const firstRound = (night) => night.view.brackets.at(-1).rounds[0].matches.map(namesIn);
