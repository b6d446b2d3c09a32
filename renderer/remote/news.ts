import { shallowReactive, shallowRef, type ShallowRef } from 'vue';
import {
  HEARTBEAT_MS,
  type DrawView,
  type PhoneNews,
  type WatchedTable,
} from '../../electron/api/tournament-view.ts';
import { keepUnchanged } from '../app/keep-unchanged.ts';

const RETRY_MS = 3000;
/** Wi-Fi that fades away closes no connection, so two missed heartbeats count as an error. */
const SILENCE_MS = 2.5 * HEARTBEAT_MS;

export interface Following {
  readonly draw: ShallowRef<DrawView | null>;
  readonly tables: Readonly<Record<string, WatchedTable>>;
  readonly connected: ShallowRef<boolean>;
}

export function follow(): Following {
  const draw = shallowRef<DrawView | null>(null);
  const tables = shallowReactive<Record<string, WatchedTable>>({});
  const connected = shallowRef(true);

  function take(news: PhoneNews): void {
    if (Object.keys(news.draw).length > 0) {
      draw.value = keepUnchanged(draw.value, { ...draw.value, ...news.draw }) as DrawView;
    }
    for (const [id, parts] of Object.entries(news.tables)) {
      tables[id] = { ...tables[id], ...parts } as WatchedTable;
    }
  }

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
      take(JSON.parse(data) as PhoneNews);
    });
    // A browser tries again by itself after a lost connection, but not after being turned away.
    stream.addEventListener('error', giveUp);
  }

  connect();
  return { draw, tables, connected };
}
