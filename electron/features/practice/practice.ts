import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { preferencesSchema, type Coaching, type Preferences } from '../../api/practice-calls.ts';
import type { BoxChoice } from '../../api/schemas.ts';
import { HOME_TABLE } from '../../api/table-view.ts';
import { rollDice, type Dice, type DiceCount } from '../../core/game/dice.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Rules } from '../../core/game/rules.ts';
import { makeSetup, type Seat, type Setup } from '../../core/game/setup.ts';
import { replay, stepsOf } from '../../core/game/timeline.ts';
import type { SoloGoal } from '../../core/solver/goal.ts';
import type { GameHeader } from '../../database/queries.ts';
import { fairRandom } from '../common/fair-random.ts';
import { takeTable } from '../tables/home-table.ts';
import type { Table } from '../tables/table.ts';
import type { Venue } from '../../app/app.ts';
import { Adviser } from './adviser.ts';
import { Coach, NO_COACHING } from './coach.ts';
import { Computers } from './computers.ts';
import { setUpPosition, takeMoveBack } from './positions.ts';
import { dealAgain, openingPlays, scriptOf, type DiceScript } from './same-dice.ts';
import { markStaged } from '../tables/staging.ts';
import { Study } from './study.ts';

interface NewGame {
  readonly box?: BoxChoice;
  readonly rules: Rules;
  readonly seats: readonly Seat[];
  readonly hints: Coaching['hints'];
  readonly setAside?: boolean;
}

const FIRST_PREFERENCES: Preferences = {
  coaching: { hints: 'always', odds: true },
  seats: [],
  goal: 'score',
};

/** The coach and the computer players at the home table, and the study of games away from it. */
export class Practice {
  preferences = FIRST_PREFERENCES;
  readonly study: Study;

  readonly #venue: Venue;
  readonly #table: Table;
  readonly #adviser = new Adviser();
  readonly #coach: Coach;
  readonly #computers: Computers;
  #header: GameHeader | undefined;
  #replay: { readonly game: string; readonly script: DiceScript } | null = null;
  #oddsInRealGames = false;
  #closed = false;

  static async open(venue: Venue): Promise<Practice> {
    const practice = new Practice(venue);
    await practice.#loadPreferences();
    venue.on('loaded', () => void practice.#loadPreferences());
    venue.on(
      'practice-seats',
      (seats) => (practice.preferences = { ...practice.preferences, seats }),
    );
    practice.#table.on('change', () => practice.#keepUp());
    return practice;
  }

  private constructor(venue: Venue) {
    this.#venue = venue;
    this.#table = venue.table(HOME_TABLE);
    this.study = new Study(venue);
    const onFailure = (error: unknown): void => venue.shell.logError(error);
    this.#coach = new Coach(this.#table, this.#adviser, {
      onAnswer: () => this.#keepUp(),
      onFailure,
    });
    this.#computers = new Computers({
      table: this.#table,
      adviser: this.#adviser,
      whim: fairRandom,
      drawDice: (count) => this.#drawDice(count),
      onFailure,
    });
  }

  async start({ box, rules, seats, hints, setAside }: NewGame): Promise<void> {
    const setup = makeSetup(rules, seats);
    await takeTable(this.#venue, this.#table, { box, setAside });
    this.#prefer({ seats: setup.seats, coaching: { ...this.preferences.coaching, hints } });
    this.#table.start(setup, { practice: true });
    await this.#table.recorder.flush();
    this.#venue.changeSettings({ rules });
  }

  async playSameDice(id: string, setAside = false): Promise<void> {
    const { game, events } = await this.study.load(id);
    const steps = stepsOf(replay(game.setup, events));
    await takeTable(this.#venue, this.#table, { box: { kind: 'simulated' }, setAside });
    // A replay that was cut short has dice that it never reached.
    const unreached = this.#replay?.game === id ? this.#replay.script : [];
    this.#replay = { game: randomUUID(), script: new Map([...unreached, ...scriptOf(steps)]) };

    this.#table.start(game.setup, { id: this.#replay.game, practice: true });
    // The box reports its raised tiles, and must be heard before it is put in another position.
    await setImmediate();
    for (const play of openingPlays(steps)) this.#table.command({ type: 'play', play });
    markStaged(this.#table, 'same-dice');
    await this.#table.recorder.flush();
  }

  takeBack(): Promise<void> {
    return takeMoveBack(this.#table);
  }

  hurry(): void {
    this.#computers.hurry();
  }

  setUp(open: readonly number[], dice?: Dice): void {
    setUpPosition(this.#table, open, dice);
  }

  changeCoaching(change: Partial<Coaching>): void {
    const { practice, setup } = this.#coachableGame();
    const { hints = this.#coach.coaching.hints, odds = this.#coach.coaching.odds } = change;
    this.#coach.coaching = { hints, odds };
    if (practice) this.#prefer({ coaching: { hints, odds } });
    else this.#oddsInRealGames = odds;
    if (hints === 'off' && !odds && !seatsPerfectPlayer(setup)) this.#adviser.rest();
    this.#keepUp();
  }

  playFor(goal: SoloGoal): void {
    this.#prefer({ goal });
    this.#followGoal();
  }

  askForHint(): void {
    this.#coachableGame();
    if (this.#coach.coaching.hints === 'off')
      throw new Refusal('Hints are off. Turn them on first.');
    this.#coach.askForHint();
    this.#keepUp();
  }

  close(): void {
    this.#closed = true;
    this.#computers.stop();
    this.#adviser.close();
    this.study.close();
  }

  #followGoal(): void {
    this.study.alone = this.preferences.goal;
    this.#coach.playFor(this.preferences.goal);
    this.#keepUp();
  }

  #keepUp(): void {
    if (this.#closed) return;
    if (this.#table.live?.header !== this.#header) this.#changeGame();
    this.#coach.keepUp();
    this.#computers.keepUp();
    const view = { ...this.#coach.view, sameDice: this.#script !== null };
    this.#venue.views.publish(`coach:${HOME_TABLE}`, view);
  }

  #changeGame(): void {
    const { live, box } = this.#table;
    this.#header = live?.header;
    this.#adviser.changeGame(live?.header.setup ?? null);
    this.#coach.coaching = this.#coachingFor(live?.header);
    if (box.rig) box.rig.drawDice = (count) => this.#drawDice(count);

    // The first solve is the long one, and can be done while the people are playing.
    if (live && seatsPerfectPlayer(live.header.setup) && this.#table.playing) {
      this.#adviser.counsel(live.referee.timeline.game).catch((error: unknown) => {
        this.#venue.shell.logError(error);
      });
    }
  }

  /** Hints are off at the start of every real game, whatever the last one had. */
  #coachingFor(header: GameHeader | undefined): Coaching {
    if (!header) return NO_COACHING;
    if (header.practice) return this.preferences.coaching;
    return { hints: 'off', odds: this.#oddsInRealGames };
  }

  #coachableGame(): GameHeader {
    const header = this.#table.live?.header;
    if (!header) throw new Refusal('There is no game at this table.');
    return header;
  }

  get #script(): DiceScript | null {
    return this.#replay && this.#replay.game === this.#header?.id ? this.#replay.script : null;
  }

  #drawDice(count: DiceCount): Dice {
    const { random } = this.#venue;
    const timeline = this.#table.live?.referee.timeline;
    const script = this.#script;
    return script && timeline
      ? dealAgain(script, timeline, count, random)
      : rollDice(count, random);
  }

  async #loadPreferences(): Promise<void> {
    try {
      const stored = await this.#venue.storage.store.getDocument('settings', 'practice');
      this.preferences = preferencesSchema.safeParse(stored).data ?? FIRST_PREFERENCES;
    } catch (error) {
      // Computers must take their turns all the same.
      this.#venue.shell.logError(error);
    }
    this.#followGoal();
  }

  #prefer(change: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...change };
    const { storage, shell } = this.#venue;
    storage.store
      .putDocument('settings', 'practice', this.preferences)
      .catch((error: unknown) => shell.logError(error));
  }
}

function seatsPerfectPlayer({ seats }: Setup): boolean {
  return seats.some(({ computer }) => computer === 'perfect');
}
