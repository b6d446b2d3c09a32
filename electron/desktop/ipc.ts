import { ipcMain, type WebContents } from 'electron';
import { CHANNELS } from '../api/channels.ts';
import type { Outcome } from '../api/contract.ts';
import type { Broadcaster } from '../features/common/topics.ts';
import type { Dispatch } from '../app/dispatch.ts';
import { isAppPage } from './app-protocol.ts';

/** Connects the windows to the venue. They wait for `ready`, so their first picture is right. */
export function serveWindows(
  views: Broadcaster,
  dispatch: Dispatch,
  ready: Promise<unknown>,
): void {
  const subscribers = new Set<WebContents>();
  views.subscribe((update) => {
    const json = JSON.stringify(update);
    for (const page of subscribers) {
      if (page.isDestroyed()) subscribers.delete(page);
      else send(page, CHANNELS.update, json);
    }
  });

  answer(CHANNELS.subscribe, async (page) => {
    await ready;
    for (const [topic, patch] of Object.entries(views.snapshot())) {
      send(page, CHANNELS.update, JSON.stringify({ topic, patch }));
    }
    subscribers.add(page);
    return { ok: true, reply: null };
  });

  answer(CHANNELS.call, (_page, name, input) => dispatch(name, input));
}

/** Listens only to the app's own pages. */
function answer(
  channel: string,
  respond: (page: WebContents, ...args: unknown[]) => Promise<Outcome<unknown>>,
): void {
  ipcMain.on(channel, ({ sender, senderFrame }, ticket: unknown, ...args: unknown[]) => {
    if (!isAppPage(senderFrame?.url)) return;
    void respond(sender, ...args).then((outcome) => send(sender, CHANNELS.reply, ticket, outcome));
  });
}

function send(page: WebContents, channel: string, ...args: unknown[]): void {
  if (!page.isDestroyed() && !page.isCrashed()) page.send(channel, ...args);
}
