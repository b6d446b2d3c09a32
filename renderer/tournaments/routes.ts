import type { RouteRecordRaw } from 'vue-router';
import { views } from '../app/views.ts';

const alone = { bare: true, secondWindow: true };
const SettingsScreen = (): Promise<unknown> => import('./setup/SettingsScreen.vue');

export const tournamentRoutes: RouteRecordRaw[] = [
  {
    path: '/tournaments',
    component: () => import('./ListScreen.vue'),
    meta: { section: 'Tournaments' },
    // A table's screen comes here when it has no more games, and belongs back at its tournament.
    beforeEnter(_to, from) {
      const owner = from.path.startsWith('/table/') && tournamentWith(String(from.params.id));
      return owner ? `/tournaments/${owner}` : true;
    },
  },
  { path: '/tournaments/new', component: SettingsScreen, meta: { title: 'New tournament' } },
  {
    path: '/tournaments/seasons/:id',
    component: () => import('./seasons/SeasonScreen.vue'),
    props: true,
    meta: { title: 'Season' },
  },
  {
    path: '/tournaments/:id',
    component: () => import('./TournamentScreen.vue'),
    props: true,
    meta: { title: 'Tournament' },
  },
  {
    path: '/tournaments/:id/settings',
    component: SettingsScreen,
    props: true,
    meta: { title: 'Tournament settings' },
  },
  {
    path: '/tv/:id',
    component: () => import('./tv/TvScreen.vue'),
    props: true,
    meta: { ...alone, title: 'TV' },
  },
  {
    path: '/print/:id/codes',
    component: () => import('./phones/CodeSheets.vue'),
    props: true,
    meta: alone,
  },
  {
    path: '/print/:id/:sheet',
    component: () => import('./print/PrintScreen.vue'),
    props: true,
    meta: alone,
  },
];

function tournamentWith(table: string): string | undefined {
  return views.tournaments.open.find(({ tables }) => tables.includes(table))?.id;
}
