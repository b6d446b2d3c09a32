import type { Dice } from '../core/game/dice.ts';
import type { Rules } from '../core/game/rules.ts';
import type { Tiles } from '../core/game/tiles.ts';

export const GOALS = ['shut', 'score', 'win'] as const;

export interface OddsOptions {
  readonly rules?: Rules;
  readonly open?: Tiles;
  readonly goal?: (typeof GOALS)[number];
  readonly players?: number;
  readonly seat?: number;
  readonly toBeat?: number;
  /** Two dice, or one number: a single die or a total. */
  readonly roll?: Dice;
  readonly json?: true;
}
