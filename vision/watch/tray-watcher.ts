// Decides when dice have been thrown, and runs the reader only when there is something new to read.
import type { FoundDie, ReadDice } from '../dice/found-die.ts';
import { distance } from '../geometry.ts';
import type { Picture, Point } from '../picture.ts';
import { shareMarked } from './cells.ts';
import { Flights, type Flight } from './flights.ts';
import { overlookedBeside } from './overlooked.ts';
import type { Scene } from './scene.ts';
import type { BadThrow } from './sight.ts';
import { sortLanded, type Sorting } from './thrown-dice.ts';
import { REACTION_MS } from './tiles-at-roll.ts';
import { handRound, MOST_READINGS, TrayDie } from './tray-die.ts';
import type { Tray } from './tray.ts';

/** A die is read when it has been still this long, and again after as long. */
const STILL_MS = 60;
/** It may rock or tip until it has been still this long. */
const AT_REST_MS = 160;
/** How long one die waits for another, when two are likely. */
const SECOND_DIE_MS = 1000;
/** Something that goes on flickering in the tray for longer than this is no die. */
const LONGEST_TUMBLE_MS = 2500;
/** While more flew than has been found, the reader looks again: a webcam may be finding its focus. */
const LOOK_AGAIN = { everyMs: 200, forMs: 2000 };
/** A stand goes on swaying for this long after it was last seen to move, and the dice seem to. */
const SWAY_MS = 1000;

/** With this share of a hand round it a die is in the hand, and with this a finger may hide a pip. */
const IN_HAND = 0.5;
const CROWDED = 0.12;
/** How long a finger beside a die is given to go. After that the reader must judge what it hides. */
const CROWDED_MS = 600;

export interface Throw {
  readonly dice: readonly FoundDie[];
  readonly stoppedAtMs: number;
  /** The picture shook, so they may have stopped some time before that. */
  readonly isShaken: boolean;
}

/** What the tiles say about a throw. */
export interface TileHints {
  readonly oneDieIsLikely: boolean;
  readonly flippedAt: number;
}

export class TrayWatcher {
  badThrow: BadThrow | null = null;
  readonly #readDice: ReadDice;
  readonly #scene: Scene;
  readonly #flights: Flights;
  #tray: Tray;
  /** Dice that are accounted for, and those that have come to rest since. */
  #lying: TrayDie[] = [];
  #landed: TrayDie[] = [];
  #readAt = -Infinity;
  /** Whatever the first two find was lying there already. */
  #reads = 0;
  #tumbledAt = -Infinity;
  #knockedAt = -Infinity;
  /** When a die last left its place, or a hand was last in the tray. */
  #changedAt = -Infinity;
  #calmAt: number | null = null;
  /** Until the first roll, a hand that was there all along may uncover dice that were too. */
  #isWary = true;

  constructor(readDice: ReadDice, scene: Scene, tray: Tray) {
    this.#readDice = readDice;
    this.#scene = scene;
    this.#tray = tray;
    this.#flights = new Flights(tray.dieSize);
  }

  get dice(): FoundDie[] {
    return [...this.#lying.filter(({ hasLeft }) => !hasLeft), ...this.#landed].map(
      ({ die }) => die,
    );
  }

  /** Whether a throw may be under way, seen or hidden. */
  isMoving(atMs: number): boolean {
    if (this.#landed.length > 0 || atMs - this.#tumbledAt < 2 * AT_REST_MS) return true;
    if (this.#inPlace(atMs) >= 2) return false;
    if (atMs - this.#knockedAt < SWAY_MS / 2 || this.#unfound(atMs)?.count === 2) return true;
    const inHand = this.#lying.length === 0 || this.#lying.some(({ hasLeft }) => hasLeft);
    return inHand && (this.#scene.handInTray || this.#scene.trayStirredAt > this.#readAt);
  }

  /** Follows a knock, which is no throw however the dice slide. */
  moveTo(tray: Tray, carry: (place: Point) => Point, atMs: number): void {
    this.#tray = tray;
    this.#changedAt = this.#knockedAt = atMs;
    for (const die of this.#lying) die.displace(carry);
    this.#landed = [];
    this.#flights.forget();
  }

  async see(picture: Picture, atMs: number, hints: TileHints): Promise<Throw | null> {
    const scene = this.#scene;
    this.#flights.see(scene.things, atMs);
    this.#watchDice(atMs);
    const inTray = scene.things.filter((thing) => this.#tray.holds(thing));
    const areAllInPlace = this.#inPlace(atMs) >= 2;
    const isTumbling =
      !areAllInPlace && inTray.some(({ isFree, movedAt }) => isFree && atMs - movedAt < STILL_MS);
    if (!isTumbling || this.#calmAt === null) this.#calmAt = atMs;
    const mustWait = isTumbling && atMs - this.#calmAt < LONGEST_TUMBLE_MS;
    if (mustWait) this.#tumbledAt = atMs;
    if (mustWait) return null;

    const stoppedSinceRead = (movedAt: number): boolean =>
      atMs - movedAt >= STILL_MS && this.#readAt - movedAt < STILL_MS;
    const isWorthReading =
      (!areAllInPlace &&
        (stoppedSinceRead(scene.trayStirredAt) || stoppedSinceRead(this.#changedAt))) ||
      inTray.some(({ movedAt }) => stoppedSinceRead(movedAt)) ||
      this.#landed.some((die) => !this.#isRead(die) && die.seenAt === atMs) ||
      (this.#isDieMissing(atMs) && atMs - this.#readAt >= LOOK_AGAIN.everyMs) ||
      this.#reads < 2;
    if (isWorthReading && atMs - this.#readAt >= STILL_MS) await this.#read(picture, atMs);
    return this.#decide(picture, atMs, hints);
  }

  #inPlace(atMs: number): number {
    return this.#lying.filter(({ seenAt, die }) => seenAt === atMs && die.sure).length;
  }

  /** A lone die's fellow may have stopped without stirring enough of the picture to be read. */
  #isDieMissing(atMs: number): boolean {
    const isAlone = this.#landed.length === 1 && this.#inPlace(atMs) === 0;
    return isAlone || this.#unfound(atMs) !== null;
  }

  /** A recent throw, if it had more in it than the reader has found. */
  #unfound(atMs: number): Flight | null {
    const flight = this.#flights.latest;
    if (!flight || atMs - flight.toMs > LOOK_AGAIN.forMs) return null;
    const isShort = this.#landed.length < flight.count && this.#inPlace(atMs) < 2;
    return isShort && flight.places.some((place) => this.#tray.holds(place)) ? flight : null;
  }

  #watchDice(atMs: number): void {
    for (const die of this.#lying) die.watch(atMs);
    for (const die of this.#landed) die.watch(atMs);
    // A lying die that a shadow disguised for a moment will have been taken for a new one.
    const isBack = ({ die }: TrayDie): boolean =>
      this.#lying.some((one) => one.seenAt === atMs && one.is(die));
    // One that is hidden before it has been read may only have been passing.
    const isThere = (one: TrayDie): boolean =>
      one.seenAt === atMs || (!one.hasLeft && one.die.sure);
    this.#landed = this.#landed.filter((one) => isThere(one) && !isBack(one));
    if (this.#lying.some(({ leftAt }) => leftAt === atMs)) {
      [this.badThrow, this.#changedAt] = [null, atMs];
    }
    if (this.#scene.handInTray) this.#changedAt = atMs;
  }

  #isRead({ die, clearReadings, firstSeenAt }: TrayDie): boolean {
    if (clearReadings >= MOST_READINGS || (die.sure && this.#tray.isFlat(die))) return true;
    return this.#readAt - firstSeenAt > LONGEST_TUMBLE_MS;
  }

  async #read(picture: Picture, atMs: number): Promise<void> {
    const [scene, tray] = [this.#scene, this.#tray];
    const found = (await this.#readDice(picture, tray.search)).filter((die) => tray.holds(die));
    const isFirst = this.#reads++ < 2;
    this.#readAt = atMs;
    const inPlace = [...this.#lying, ...this.#landed].filter(({ seenAt }) => seenAt === atMs);
    for (const die of found) {
      const hand = handRound(scene, die, tray.dieSize);
      if (hand > IN_HAND) continue;
      const there = inPlace.find((one) => distance(one.die, die) < tray.dieSize / 2);
      const known = there && (this.#landed.includes(there) || there.is(die)) ? there : null;
      if (there && !known) there.displace((place) => place);
      if (known) known.read(die, hand > CROWDED);
      else (isFirst ? this.#lying : this.#landed).push(new TrayDie(die, scene, atMs));
    }
    // What the reader does not find again, in plain view, was no die.
    this.#landed = this.#landed.filter(
      (one) =>
        this.#isRead(one) ||
        one.seenAt !== atMs ||
        found.some((die) => distance(one.die, die) < tray.dieSize / 3),
    );
    if (this.#landed.length === 0 && !scene.handInTray && !scene.restingHandInTray) {
      for (const die of this.#lying) die.isGone ||= die.hasLeft;
    }
  }

  async #decide(picture: Picture, atMs: number, hints: TileHints): Promise<Throw | null> {
    const landed = this.#landed;
    if (landed.length === 0 || !landed.every((die) => this.#isRead(die))) return null;
    const stoppedAtMs = Math.max(...landed.map(({ stoppedAt }) => stoppedAt));
    if (atMs - stoppedAtMs < AT_REST_MS) return null;
    const waitsForHand = ({ die, stoppedAt }: TrayDie): boolean =>
      handRound(this.#scene, die, die.size) > CROWDED && atMs - stoppedAt < CROWDED_MS;
    if (landed.some(waitsForHand)) return null;

    const missing = this.#lying.filter(({ seenAt }) => seenAt !== atMs);
    const sorting = sortLanded(landed, missing, this.#flights, hints.oneDieIsLikely);
    const thrown = sorting.thrown.filter((die) => !this.#wasThereAllAlong(die, missing));
    const isWhole = thrown.length + sorting.pushed.size + this.#inPlace(atMs) >= 2;
    if (!isWhole && this.#mayBeMore(atMs, stoppedAtMs, hints)) return null;
    const overlooked = isWhole ? null : this.#overlooked(thrown);
    if (overlooked && atMs - stoppedAtMs < SECOND_DIE_MS) return null;

    // After a throw of one, the other die may only be hidden.
    const taken = missing.filter(({ hasLeft }) => thrown.length > (hasLeft ? 0 : 1));
    this.#settle(sorting, taken);
    if (thrown.length === 0) {
      this.#flights.latest = null;
      return null;
    }
    const stray = thrown.length === 1 ? await this.#findStray(picture, stoppedAtMs) : null;
    this.#flights.forget();
    [this.#isWary, this.#tumbledAt] = [false, -Infinity];

    const isDoubtful = sorting.isDoubtful || stray === 'flew off';
    const dice = thrown.map(({ die }) =>
      isDoubtful || !this.#tray.isFlat(die) ? { ...die, sure: false } : die,
    );
    const others = this.#lying.filter(
      (one) => !thrown.includes(one) && one.die.sure && one.seenAt === atMs,
    );
    this.badThrow = stray === 'seen' ? 'out-of-tray' : this.#tray.faultOf(dice, others.length);
    // A die that a hand uncovers late had stopped soon after the other.
    const firstStop = Math.min(...thrown.map(({ stoppedAt }) => stoppedAt));
    if (this.badThrow) return null;
    if (overlooked && !stray) {
      dice.push(overlooked);
      this.#lying.push(new TrayDie(overlooked, this.#scene, atMs));
    }
    const isShaken = firstStop - this.#knockedAt < SWAY_MS;
    return { dice, isShaken, stoppedAtMs: Math.min(stoppedAtMs, firstStop + SECOND_DIE_MS / 2) };
  }

  #overlooked([found]: readonly TrayDie[]): FoundDie | null {
    const flight = this.#flights.latest;
    if (!found || flight?.count !== 2 || found.stoppedAt - flight.toMs > SECOND_DIE_MS) return null;
    const die = overlookedBeside(found.die, flight, this.#scene);
    return die && this.#tray.holds(die) ? die : null;
  }

  /** Whether a second die may yet be dropped, or be lying under a hand. */
  #mayBeMore(atMs: number, stoppedAtMs: number, hints: TileHints): boolean {
    if (hints.flippedAt > stoppedAtMs + REACTION_MS && hints.oneDieIsLikely) return false;
    if (this.#scene.handInTray || this.#scene.restingHandInTray) return true;
    const isRolling = this.#scene.things.some(
      ({ isAlone, movedAt }) => isAlone && movedAt === atMs,
    );
    return (isRolling || !hints.oneDieIsLikely) && atMs - stoppedAtMs < SECOND_DIE_MS;
  }

  #wasThereAllAlong({ die, stoppedAt, isOld }: TrayDie, missing: readonly TrayDie[]): boolean {
    if (this.#flights.trailTo(die, stoppedAt) !== 'none') return false;
    if (isOld) return true;
    const { cells, background } = this.#scene;
    const ring = cells.around(die, die.size, 1.5 * die.size);
    if (this.#isWary && shareMarked(ring, background.doubtful) > 0.3) return true;
    // A mark on the cloth that the reader sees now and then.
    const sure = this.#landed.filter((one) => one.die.sure).length;
    return !die.sure && (sure >= 2 || (this.#lying.length > 0 && missing.length === 0));
  }

  #settle({ pushed }: Sorting, taken: readonly TrayDie[]): void {
    const old = [...pushed.values(), ...taken];
    this.#lying = [...this.#lying.filter((die) => !old.includes(die)), ...this.#landed];
    this.#landed = [];
  }

  /** What became of a second die of the same throw, if one has left the tray. */
  async #findStray(picture: Picture, stoppedAtMs: number): Promise<'seen' | 'flew off' | null> {
    const [tray, flights] = [this.#tray, this.#flights];
    const outside = flights.sightings.filter(
      (one) => !tray.holds(one) && one.atMs > stoppedAtMs - SECOND_DIE_MS,
    );
    if (outside.length === 0) return null;
    const found = await this.#readDice(picture, tray.searchRound(outside));
    const hasTrail = (die: FoundDie): boolean =>
      outside.some(
        (one) => distance(one, die) < tray.dieSize && flights.trailTo(die, one.atMs) !== 'none',
      );
    if (found.some((die) => !tray.holds(die) && hasTrail(die))) return 'seen';
    return flights.hasLeft((place) => tray.holds(place)) ? 'flew off' : null;
  }
}
