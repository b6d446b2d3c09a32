import { computed, type ComputedRef } from 'vue';
import type { TableView } from '../../../electron/api/table-view.ts';
import { call } from '../../app/bridge.ts';
import { useQuery } from '../../app/use-query.ts';

/** The name that a game's rules are saved under. It is asked for once a game, and play never waits. */
export function useRulesTitle(table: () => TableView): ComputedRef<string | undefined> {
  const tableId = computed(() => table().id);
  const gameId = computed(() => table().game?.id);
  const { data: saved } = useQuery(async () =>
    // Trouble with the data has its own bar, and the plain title will do meanwhile.
    gameId.value ? call('records.rulesTitle', { table: tableId.value }).catch(() => null) : null,
  );
  return computed(() => saved.value ?? table().game?.rulesTitle);
}
