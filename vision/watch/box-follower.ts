import { shiftBetween } from '../geometry.ts';
import { best } from '../numbers.ts';
import type { Corners, Picture } from '../picture.ts';
import { ANYWHERE, NEARBY, searchForBox } from './box-search.ts';
import { fitOf, placeLandmarks, unitOf, type BoxShape, type PlacedLandmark } from './landmarks.ts';
import { refineCorners } from './refine-corners.ts';

/** Shares of the usual fit. Under the first the box may have moved; under the second it is not read. */
const SUSPECT = 0.85;
const UNSAFE = 0.55;
/** The least fit of a box that is found afresh. Wrong places reach about 0.35. */
const FOUND = 0.5;
const FAINTEST = 0.4;
/** A new place must fit this much better, or a hand over one side would drag the box about. */
const BETTER = 0.08;
const SEARCH_NEARBY_MS = 250;
const SEARCH_ANYWHERE_MS = 1500;

interface Fitted {
  readonly corners: Corners;
  readonly placed: PlacedLandmark[];
  readonly fit: number;
}

/** Keeps the corners on a box that is knocked, or whose camera is. */
export class BoxFollower {
  corners: Corners;
  /** Whether the box is known to be at `corners`. */
  found = false;
  readonly #shape: BoxShape;
  #placed: PlacedLandmark[];
  /** Another light or another place lowers the fit for good, so it is judged against this. */
  #usualFit = 1;
  #triedAt = { nearby: -Infinity, anywhere: -Infinity };
  #lostAt = Infinity;
  #hasLooked = false;
  #isDoubted = false;

  constructor(shape: BoxShape, corners: Corners) {
    this.#shape = shape;
    this.corners = corners;
    this.#placed = placeLandmarks(shape, corners);
  }

  follow(picture: Picture, atMs: number, isCalm: boolean): void {
    const isFirst = !this.#hasLooked;
    let fit = fitOf(picture, this.#placed, this.corners);
    if (fit < SUSPECT * this.#usualFit || isFirst) {
      fit = this.#tryPlaces(picture, [this.corners], fit, isFirst ? 0 : BETTER);
    }
    const isLost = this.#isDoubted || fit < UNSAFE * this.#usualFit;
    this.#lostAt = isLost ? Math.min(this.#lostAt, atMs) : Infinity;
    if (fit < SUSPECT * this.#usualFit) fit = this.#search(picture, atMs, fit, isCalm);

    [this.#hasLooked, this.#isDoubted] = [true, false];
    this.found = fit >= Math.max(FAINTEST, UNSAFE * this.#usualFit);
    if (this.found) this.#usualFit = isCalm ? fit : Math.max(fit, this.#usualFit);
  }

  /** The box is not at `corners`, however well its edges fit there. */
  doubt(): void {
    [this.#usualFit, this.#isDoubted] = [1, true];
  }

  /** Searches are dear, so one is made only when the box is lost, or once all is calm. */
  #search(picture: Picture, atMs: number, fit: number, isCalm: boolean): number {
    const tried = this.#triedAt;
    const lostMs = atMs - this.#lostAt;
    const searchIn = (reach: typeof NEARBY): number =>
      this.#tryPlaces(
        picture,
        searchForBox(picture, this.#shape, this.corners, reach),
        fit,
        BETTER,
      );

    if (lostMs >= 2 * SEARCH_NEARBY_MS) {
      if (atMs - tried.anywhere < SEARCH_ANYWHERE_MS) return fit;
      tried.anywhere = atMs;
      return searchIn(ANYWHERE);
    }
    if ((lostMs < 0 && !isCalm) || atMs - tried.nearby < SEARCH_NEARBY_MS) return fit;
    tried.nearby = atMs;
    return searchIn(NEARBY);
  }

  #tryPlaces(picture: Picture, guesses: Corners[], fit: number, margin: number): number {
    const refine = (guess: Corners, isStiff: boolean): Fitted => {
      const corners = refineCorners(picture, this.#shape, guess, isStiff);
      const placed = placeLandmarks(this.#shape, corners);
      return { corners, placed, fit: fitOf(picture, placed, corners) };
    };
    let winner = best(
      guesses.map((guess) => refine(guess, true)),
      (one) => one.fit,
    );
    // A new perspective can leave a corner further off than one refining reaches.
    for (let again = 0; again < 2 && winner && winner.fit > Math.max(fit, FAINTEST / 2); again++) {
      winner = best([winner, refine(winner.corners, false)], (one) => one.fit);
    }
    if (!winner || winner.fit < Math.max(FOUND, fit + margin)) return fit;
    if (shiftBetween(winner.corners, this.corners) < unitOf(this.corners)) return fit;
    this.corners = winner.corners;
    this.#placed = winner.placed;
    return winner.fit;
  }
}
