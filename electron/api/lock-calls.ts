import * as z from 'zod';
import { command } from './call.ts';
import { nothing, typedText } from './schemas.ts';

export interface LockView {
  readonly hasPin: boolean;
  readonly locked: boolean;
}

export const lockCalls = {
  /** Null takes the PIN off. */
  'lock.setPin': command(z.strictObject({ pin: typedText.nullable() })),
  'lock.open': command(z.strictObject({ pin: typedText })),
  /** Somebody is still at the keyboard. */
  'lock.stayOpen': command(nothing),
  'lock.close': command(nothing),
};
