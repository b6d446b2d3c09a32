import type { Handlers } from '../api/call.ts';
import { calls, type CallName, type Outcome } from '../api/contract.ts';
import { isExpected } from '../features/common/expected-errors.ts';
import { appHandlers } from '../features/settings/handlers.ts';
import { boxHandlers } from '../features/boxes/handlers.ts';
import { practiceHandlers } from '../features/practice/handlers.ts';
import { recordsHandlers } from '../features/records/handlers.ts';
import { rulesHandlers } from '../features/rules/handlers.ts';
import { tableHandlers } from '../features/tables/handlers.ts';
import { tournamentHandlers } from '../features/tournaments/handlers.ts';
import type { Venue } from './app.ts';

export type Dispatch = (name: unknown, input: unknown) => Promise<Outcome<unknown>>;

/** The one door by which a window's requests come in. Nothing passes it unchecked. */
export function dispatcher(venue: Venue): Dispatch {
  const handlers: Handlers<typeof calls> = {
    ...appHandlers(venue),
    ...boxHandlers(venue),
    ...practiceHandlers(venue),
    ...recordsHandlers(venue),
    ...rulesHandlers(venue),
    ...tableHandlers(venue),
    ...tournamentHandlers(venue),
  };

  return async (name, input) => {
    if (!isCallName(name)) return { ok: false, message: 'There is no such request.' };
    const checked = calls[name].schema.safeParse(input);
    if (!checked.success) {
      const { path, message } = checked.error.issues[0] ?? { path: [], message: '' };
      return {
        ok: false,
        message: `${name} was refused: ${path.map(String).join('.')}: ${message}`,
      };
    }
    try {
      const handler = handlers[name] as (input: unknown) => unknown;
      return { ok: true, reply: await handler(checked.data) };
    } catch (error) {
      const expected = isExpected(error);
      if (!expected) venue.shell.logError(error);
      const { message } = error as Error;
      return { ok: false, message: expected ? message : `Something went wrong: ${message}` };
    }
  };
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(calls, name);
}
