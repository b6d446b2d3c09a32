import { HOME_TABLE } from './table-view.ts';
import type { Topic } from './topics.ts';

/** What the main window keeps for life, locked or not. Its first picture needs nothing else. */
export const MAIN_TOPICS: readonly Topic[] = [
  'settings',
  'tables',
  'tournaments',
  'records',
  'boxes',
  'cameras',
  'network',
  'hosting:home',
  'lock',
  'walk-up',
  `table:${HOME_TABLE}`,
  `coach:${HOME_TABLE}`,
];
