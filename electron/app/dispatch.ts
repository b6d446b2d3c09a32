import { calls, type CallName, type Outcome } from '../api/contract.ts';
import { isExpected } from '../features/common/expected-errors.ts';
import type { Handlers } from '../features/common/handlers.ts';
import type { Caller } from '../features/common/topics.ts';

export type Dispatch = (caller: Caller, name: unknown, input: unknown) => Promise<Outcome<unknown>>;

/** Every request comes in here, and is checked against the contract and the caller's role. */
export function dispatcher(
  logError: (error: unknown) => void,
  handlers: Handlers<typeof calls>,
): Dispatch {
  return async (caller, name, input) => {
    if (!isCallName(name)) return { ok: false, message: 'There is no such request.' };
    if (caller.role !== 'organiser' && !calls[name].openTo?.includes(caller.role)) {
      return { ok: false, message: 'That can be done only in the main window.' };
    }
    const checked = calls[name].schema.safeParse(input);
    if (!checked.success) {
      const { path, message } = checked.error.issues[0] ?? { path: [], message: '' };
      return {
        ok: false,
        message: `${name} was refused: ${path.map(String).join('.')}: ${message}`,
      };
    }
    try {
      const handler = handlers[name] as (input: unknown, caller: Caller) => unknown;
      return { ok: true, reply: await handler(checked.data, caller) };
    } catch (error) {
      const expected = isExpected(error);
      if (!expected) logError(error);
      const { message } = error as Error;
      return { ok: false, message: expected ? message : `Something went wrong: ${message}` };
    }
  };
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(calls, name);
}
