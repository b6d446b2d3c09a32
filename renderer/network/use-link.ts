import { computed, toValue, type ComputedRef, type MaybeRefOrGetter } from 'vue';
import { linkTo } from '../../electron/api/socket.ts';
import { useView } from '../app/views.ts';

/** The link for a pass. Null while the network is off, or without a token. */
export function useLink(
  token: MaybeRefOrGetter<string | null | undefined>,
): ComputedRef<string | null> {
  const network = useView('network');
  return computed(() => {
    const [url, pass] = [network.value?.url, toValue(token)];
    return url && pass ? linkTo(url, pass) : null;
  });
}
