// Pearson's chi-squared test of the six faces, put into words that claim no more than it shows.
import type { FairnessView } from '../../api/box-views.ts';
import type { Dice } from '../../core/game/dice.ts';

/** Ten of each face, so that the chi-squared distribution is a good fit. */
const FEWEST_DICE = 60;
/** Every look is another chance of a false alarm, so there are ten, as the count doubles. */
const LOOKS = Array.from({ length: 10 }, (_, look) => FEWEST_DICE * 2 ** look);
/** With 5 degrees of freedom, fair dice pass this once in 1,000 looks: 1 in 100 over all ten. */
const ONE_IN_A_THOUSAND = 20.515;
/** The non-centrality at which that test finds a bias four times in five. */
const FOUND_FOUR_IN_FIVE = 24.46;
/** One face likelier by d, at the others' even cost, adds this times d² for each die. */
const ONE_FACE_WEIGHT = 7.2;

/** How often each face has come up: by now, and at the test's latest look. */
export interface FaceCounts {
  readonly faces: readonly number[];
  readonly tested: readonly number[];
}

export const NO_ROLLS: FaceCounts = { faces: [0, 0, 0, 0, 0, 0], tested: [0, 0, 0, 0, 0, 0] };

export function withRoll(faceCounts: FaceCounts, dice: Dice): FaceCounts {
  const faces = faceCounts.faces.map(
    (count, index) => count + dice.filter((face) => face === index + 1).length,
  );
  const due = total(faces) >= (nextLook(faceCounts) ?? Infinity);
  return { faces, tested: due ? faces : faceCounts.tested };
}

export function judgeFairness(faceCounts: FaceCounts): FairnessView {
  const dice = total(faceCounts.tested);
  if (dice < FEWEST_DICE) {
    return {
      verdict: 'too-few',
      headline: 'Too few rolls to say',
      detail: `The test needs ${FEWEST_DICE} dice and has ${total(faceCounts.faces)}. Until then, even very uneven bars mean nothing.`,
    };
  }
  const expected = dice / 6;
  const chiSquared = faceCounts.tested.reduce(
    (sum, count) => sum + (count - expected) ** 2 / expected,
    0,
  );
  const counted = `the first ${dice.toLocaleString('en-GB')} dice`;
  const next = nextLook(faceCounts)?.toLocaleString('en-GB');
  if (chiSquared > ONE_IN_A_THOUSAND) {
    return {
      verdict: 'uneven',
      headline: 'More uneven than luck explains well',
      detail: `Judged on ${counted}. Fewer than 1 fair pair in 100 ever gets this verdict. That is no proof: a misread face or dice laid by hand look the same. Start the count afresh and see if it comes back.`,
    };
  }
  const percent = (100 * noticeableShare(dice)).toFixed(1);
  return {
    verdict: 'no-sign',
    headline: 'No sign of bias',
    detail: `That does not prove the dice fair. Over ${counted}, the test would usually notice a face that comes up ${percent}% of the time instead of 16.7%, and may miss anything less. It sees both dice together. ${next ? `It looks again at ${next}.` : 'Start afresh to test again.'}`,
  };
}

/** How often one face must come up for this many dice to show it, four times in five. */
export function noticeableShare(dice: number): number {
  return 1 / 6 + Math.sqrt(FOUND_FOUR_IN_FIVE / (ONE_FACE_WEIGHT * dice));
}

function nextLook({ tested }: FaceCounts): number | undefined {
  return LOOKS.find((look) => look > total(tested));
}

function total(faces: readonly number[]): number {
  return faces.reduce((sum, count) => sum + count, 0);
}
