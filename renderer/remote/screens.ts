// The screen for each role. A phone fetches only the one that it needs.
import { defineAsyncComponent, type AsyncComponentLoader, type Component } from 'vue';
import type { Role } from '../../electron/api/roles.ts';
import NotLoaded from './NotLoaded.vue';

function lazy(loader: AsyncComponentLoader<Component>): Component {
  return defineAsyncComponent(() => loader().catch(() => NotLoaded));
}

const invitation = lazy(() => import('./game/InvitationScreen.vue'));
const tournamentDoor = lazy(() => import('./tournament/TournamentDoor.vue'));
const queue = lazy(() => import('./queue/QueueScreen.vue'));

/** Each is given its `pass`, if the role has one. */
export const SCREENS: Partial<Record<Role, Component>> = {
  visitor: lazy(() => import('./game/FrontPage.vue')),
  invitee: invitation,
  guest: invitation,
  host: invitation,
  follower: tournamentDoor,
  scorer: tournamentDoor,
  entrant: lazy(() => import('./tournament/TournamentPhone.vue')),
  'passer-by': queue,
  queuer: queue,
};
