import { watch } from 'vue';
import { useQuery, type Query, type QueryOptions } from '../app/use-query.ts';
import { views } from '../app/views.ts';

/** A query that is asked again when a game or a player changes, so a board left on show stays right. */
export function useRecords<Reply>(ask: () => Promise<Reply>, options?: QueryOptions): Query<Reply> {
  const query = useQuery(ask, options);
  watch(() => views.records.revision, query.reload);
  return query;
}
