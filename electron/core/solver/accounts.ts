// Splits each player's result into its causes: their dice, their choices, and the rest.
import type { Prospects } from './outlook.ts';

/** In the units of the review's goal. The other parts add up to `result`. */
export interface Account {
  /** What the seat was worth at the start, and what each new round, play-off or pot changed. */
  expected: number;
  /** The player's own dice. */
  luck: number;
  /** The player's own choices: 0 for perfect play. */
  skill: number;
  /** Mean score given up by choices that were right for the win. */
  tactics: number;
  othersLuck: number;
  othersSkill: number;
  /** Typed scores and tiles, forfeits, skips, and players who came or went. */
  rulings: number;
  result: number;
}

type Part = Exclude<keyof Account, 'result'>;
export type Cause = Exclude<Part, 'othersLuck' | 'othersSkill'>;

const SEEN_BY_OTHERS: Record<Cause, Part> = {
  expected: 'expected',
  luck: 'othersLuck',
  skill: 'othersSkill',
  tactics: 'othersSkill',
  rulings: 'rulings',
};

export class Accounts {
  readonly accounts: Account[] = [];

  /** Moves everyone's prospects to `now`, and puts the change down to what `actor` did. */
  book(now: Prospects, cause: Cause, actor?: number): void {
    for (const [player, value] of now.entries()) {
      const account = (this.accounts[player] ??= emptyAccount());
      account[player === actor ? cause : SEEN_BY_OTHERS[cause]] += value - account.result;
      account.result = value;
    }
  }

  get prospects(): Prospects {
    return this.accounts.map(({ result }) => result);
  }
}

function emptyAccount(): Account {
  return {
    expected: 0,
    luck: 0,
    skill: 0,
    tactics: 0,
    othersLuck: 0,
    othersSkill: 0,
    rulings: 0,
    result: 0,
  };
}
