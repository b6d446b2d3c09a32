import { ipcMain, type WebContents } from 'electron';
import { CHANNELS } from '../api/channels.ts';
import type { Outcome } from '../api/contract.ts';
import type { App } from '../app/app.ts';
import type { Caller } from '../features/common/topics.ts';
import { isAppPage } from './app-protocol.ts';
import { roleOf } from './windows.ts';

/** Connects the windows to the app. They wait for `ready`, so their first picture is right. */
export function serveWindows({ topics, dispatch }: App, ready: Promise<unknown>): void {
  const callers = new WeakMap<WebContents, Caller>();

  function callerOf(page: WebContents): Caller {
    let caller = callers.get(page);
    if (!caller) {
      const added: Caller = {
        role: roleOf(page),
        send: (_update, json) => send(page, CHANNELS.update, json),
      };
      page.once('destroyed', () => topics.unsubscribe(added));
      callers.set(page, (caller = added));
    }
    return caller;
  }

  answer(CHANNELS.connect, async (page, wanted) => {
    const caller = callerOf(page);
    // After a reload, the page before it may have left subscriptions behind.
    topics.unsubscribe(caller);
    topics.subscribe(caller, ['storage']);
    await ready;
    return dispatch(caller, 'topics.subscribe', { topics: wanted });
  });
  answer(CHANNELS.call, (page, name, input) => dispatch(callerOf(page), name, input));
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
