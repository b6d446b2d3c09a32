import type {
  ColumnView,
  DrawTable,
  MatchView,
  StandingsView,
} from '../../../electron/api/tournament-view.ts';
import type { Section } from '../../tv/sections.ts';
import type { Tree } from '../show/trees.ts';

/** One page of a tournament's TV. Without a title, it goes under the stage that play has reached. */
export type Scene = { readonly title?: string; readonly note?: string } & (
  | { readonly kind: 'champion' }
  | { readonly kind: 'names'; readonly names: readonly string[] }
  | { readonly kind: 'tables'; readonly tables: readonly DrawTable[] }
  | { readonly kind: 'tree'; readonly tree: Tree }
  | { readonly kind: 'matches'; readonly matches: readonly MatchView[] }
  | {
      readonly kind: 'standings';
      readonly groups: readonly StandingsView[];
      readonly columns: readonly ColumnView[];
    }
);

export interface DrawSection extends Section<Scene> {
  /** It is only a few lines deep, which leaves room above it. */
  readonly isShallow?: boolean;
}
