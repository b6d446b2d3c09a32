import { watch } from 'vue';
import { SOCKET_PATH } from '../../electron/api/socket.ts';
import { connectViews } from '../app/views.ts';
import { SocketBridge } from './connection-bridge.ts';

export type Connection = Pick<SocketBridge, 'identity' | 'status' | 'refusal' | 'usePass'>;

/** After this, `call` and `useView` work as they do in a window. */
export function openConnection(token: string | null): Connection {
  const url = new URL(SOCKET_PATH, location.href);
  url.protocol = url.protocol.replace('http', 'ws');
  const bridge = new SocketBridge(url.href, token);
  Object.assign(window, { shutbox: bridge });
  void connectViews(['network']);

  function wake(): void {
    if (document.visibilityState === 'visible') bridge.socket.wake();
  }
  document.addEventListener('visibilitychange', wake);
  for (const event of ['online', 'offline']) window.addEventListener(event, wake);
  window.addEventListener('pageshow', ({ persisted }) => persisted && wake());
  watch(bridge.isOutdated, () => location.reload());

  const { identity, status, refusal } = bridge;
  return { identity, status, refusal, usePass: (next) => bridge.usePass(next) };
}
