import { computed, type ComputedRef } from 'vue';
import { linkTo } from '../../../electron/api/socket.ts';
import { useView } from '../../app/views.ts';

export interface TableCode {
  readonly table: string;
  readonly name: string;
  readonly url: string;
}

/** Empty while phones cannot connect. */
export function useTableCodes(id: string): ComputedRef<TableCode[]> {
  const network = useView('network');
  const links = useView(`phones:${id}`);
  const draw = useView(`draw:${id}`);
  return computed(
    () =>
      draw.value?.tables.flatMap(({ id: table, name }) => {
        const [page, token] = [network.value?.url, links.value?.codes[table]];
        return page && token ? { table, name, url: linkTo(page, token) } : [];
      }) ?? [],
  );
}
