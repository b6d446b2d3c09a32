import { computed, watch } from 'vue';
import { useQuery, type Query, type QueryOptions } from '../app/use-query.ts';
import { viewsOf } from '../app/views.ts';

export const tables = computed(() => viewsOf('table').map(({ view }) => view));

const finishedGames = computed(() =>
  tables.value.flatMap(({ game }) => (game?.result ? game.id : [])).join(),
);

/** A query that is asked again when a game ends at any table, so a board left on show stays right. */
export function useRecords<Reply>(ask: () => Promise<Reply>, options?: QueryOptions): Query<Reply> {
  const query = useQuery(ask, options);
  watch(finishedGames, query.reload);
  return query;
}
