import type { Call } from '../api/call.ts';
import { calls, type CallName } from '../api/contract.ts';
import { isWindow } from '../api/roles.ts';
import { Refusal } from '../core/game/refusal.ts';
import { isExpected } from '../features/common/expected-errors.ts';
import type { Dispatch, Handlers } from '../features/common/handlers.ts';
import type { Caller } from '../features/common/topics.ts';

export const NOT_ALLOWED = 'That cannot be done from this screen.';

/** Every request comes in here, and is checked against the contract and the caller's role. */
export function dispatcher(
  logError: (error: unknown) => void,
  handlers: Handlers<typeof calls>,
): Dispatch {
  return async (caller, name, input) => {
    if (!isCallName(name)) return { ok: false, message: 'There is no such request.' };
    const { roles, schema }: Call = calls[name];
    if (!roles.includes(caller.role)) return { ok: false, message: NOT_ALLOWED };
    try {
      const checked = schema.safeParse(input);
      if (!checked.success) {
        const { path, message } = checked.error.issues[0] ?? { path: [], message: '' };
        throw new Refusal(`${name} was refused: ${path.map(String).join('.')}: ${message}`);
      }
      const handler = handlers[name] as (input: unknown, caller: Caller) => unknown;
      return { ok: true, reply: await handler(checked.data, caller) };
    } catch (error) {
      if (!isExpected(error)) logError(error);
      return { ok: false, message: explain(error as Error, caller) };
    }
  };
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(calls, name);
}

/** Any error but a refusal can name files or code, as can a refusal that quotes its cause. */
function explain(error: Error, { role }: Caller): string {
  if (error instanceof Refusal && !error.cause) return error.message;
  if (!isWindow(role)) return 'Something went wrong on the host’s computer. Try again.';
  return isExpected(error) ? error.message : `Something went wrong: ${error.message}`;
}
