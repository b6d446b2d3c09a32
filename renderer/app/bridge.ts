import type { Bridge, CallInput, CallName, CallReply } from '../../electron/api/contract.ts';

declare global {
  interface Window {
    readonly shutbox: Bridge;
  }
}

type Arguments<Name extends CallName> = undefined extends CallInput<Name> ? [] : [CallInput<Name>];

/** A sentence for the user. Any other error is a fault in the program. */
export class UserFacingError extends Error {}

/**
 * Asks the main process. A refusal is thrown, and shows as a notice unless the caller catches it.
 * The input must be plain data: Vue's deep proxies cannot cross, so keep it in a `shallowRef`.
 */
export async function call<Name extends CallName>(
  name: Name,
  ...[input]: Arguments<Name>
): Promise<CallReply<Name>> {
  const outcome = await window.shutbox.call(name, input);
  if (!outcome.ok) throw new UserFacingError(outcome.message);
  return outcome.reply as CallReply<Name>;
}
