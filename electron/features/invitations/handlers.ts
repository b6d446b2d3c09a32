import { invitationCalls } from '../../api/invitation-calls.ts';
import type { Storage } from '../../database/storage.ts';
import type { Handlers } from '../common/handlers.ts';
import { lazy, type Lazy } from '../common/lazy.ts';
import type { Caller } from '../common/topics.ts';
import { hasGuests } from '../tables/game-in-play.ts';
import type { Invitations, InvitationsNeeds } from './invitations.ts';
import type { RequestNeeds } from './requests.ts';

type InvitationHandlers = Handlers<typeof invitationCalls>;
type Handler = (input: unknown, caller: Caller) => unknown;

/** Nothing of invitations is loaded until a request, a phone or a game on the home table needs it. */
export function lazyInvitations(needs: InvitationsNeeds): Lazy<Invitations> {
  const invitations = lazy(async () => new (await import('./invitations.ts')).Invitations(needs));
  needs.passes.onArrival(['invitee', 'guest', 'host'], async ({ subject }) =>
    (await invitations.open()).arrive(subject),
  );
  needs.home.table.on('seated', (game) => {
    if (hasGuests(game)) void invitations.open().then((all) => all.wake());
  });
  return invitations;
}

/** Every start asks, and an invitation always has a pass. */
export async function resumeInvitations(
  invitations: Lazy<Invitations>,
  { passes }: Pick<InvitationsNeeds, 'passes'>,
): Promise<void> {
  if (passes.anyShared) await (await invitations.open()).wake();
}

export async function expiredInvitations(storage: Storage): Promise<string[]> {
  const { isExpired, readRecords } = await import('./record.ts');
  return (await readRecords(storage)).filter(isExpired).map(({ id }) => id);
}

export function invitationHandlers(
  invitations: Lazy<Invitations>,
  needs: RequestNeeds & Pick<InvitationsNeeds, 'passes'>,
): InvitationHandlers {
  const requests = lazy(async () =>
    (await import('./requests.ts')).requestHandlers(await invitations.open(), needs),
  );
  const names = Object.keys(invitationCalls) as (keyof InvitationHandlers)[];
  const forwarded = names.map((name): [string, Handler] => [
    name,
    async (input, caller) => ((await requests.open())[name] as Handler)(input, caller),
  ]);
  return {
    ...(Object.fromEntries(forwarded) as InvitationHandlers),
    'invitation.resume': () => resumeInvitations(invitations, needs),
  };
}
