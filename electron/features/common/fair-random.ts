import { randomInt } from 'node:crypto';
import type { Random } from '../../core/game/dice.ts';

/** The operating system's randomness, without modulo bias. */
export const fairRandom: Random = (bound) => randomInt(bound);
