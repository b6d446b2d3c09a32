import { computed, shallowReactive, shallowRef, type Ref } from 'vue';
import type { Update } from '../../electron/api/topics.ts';
import {
  HEARTBEAT_MS,
  type DrawView,
  type WatchedTable,
} from '../../electron/api/tournament-view.ts';
import { applyUpdate, type ViewsByTopic } from '../app/apply-update.ts';

const RETRY_MS = 3000;
/** Wi-Fi that fades away closes no connection, so two missed heartbeats count as an error. */
const SILENCE_MS = 2.5 * HEARTBEAT_MS;

export interface Following {
  readonly draw: Readonly<Ref<DrawView | undefined>>;
  readonly tableAt: (id: string) => WatchedTable | undefined;
  readonly connected: Readonly<Ref<boolean>>;
}

export function follow(): Following {
  const views = shallowReactive<ViewsByTopic>({});
  const connected = shallowRef(true);
  // A phone is sent one draw, whose id it does not know beforehand.
  const draw = computed(() => {
    const [, view] = Object.entries(views).find(([topic]) => topic.startsWith('draw:')) ?? [];
    return view as DrawView | undefined;
  });

  function connect(): void {
    const stream = new EventSource('news');
    let silence = setTimeout(giveUp, SILENCE_MS);

    function giveUp(): void {
      clearTimeout(silence);
      connected.value = false;
      stream.close();
      setTimeout(connect, RETRY_MS);
    }

    stream.addEventListener('message', ({ data }: MessageEvent<string>) => {
      clearTimeout(silence);
      silence = setTimeout(giveUp, SILENCE_MS);
      connected.value = true;
      for (const update of JSON.parse(data) as Update[]) applyUpdate(views, update);
    });
    // A browser tries again by itself after a lost connection, but not after being turned away.
    stream.addEventListener('error', giveUp);
  }

  connect();
  return { draw, tableAt: (id) => views[`table:${id}`] as WatchedTable | undefined, connected };
}
