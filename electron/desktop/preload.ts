import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS } from '../api/channels.ts';
import type { Bridge, Outcome } from '../api/contract.ts';

const waiting = new Map<string, (outcome: Outcome<unknown>) => void>();

ipcRenderer.on(CHANNELS.reply, (_event, ticket: string, outcome: Outcome<unknown>) => {
  waiting.get(ticket)?.(outcome);
  waiting.delete(ticket);
});

function request(channel: string, ...args: unknown[]): Promise<Outcome<unknown>> {
  // Not a counter: a reply to the page that was here before a reload must match nothing.
  const ticket = crypto.randomUUID();
  return new Promise((resolve) => {
    ipcRenderer.send(channel, ticket, ...args);
    waiting.set(ticket, resolve);
  });
}

const bridge: Bridge = {
  call: (name, input) => request(CHANNELS.call, name, input),
  async connect(topics, onUpdate) {
    ipcRenderer.on(CHANNELS.update, (_event, json: string) => onUpdate(json));
    const outcome = await request(CHANNELS.connect, topics);
    if (!outcome.ok) throw new Error(outcome.message);
  },
};

contextBridge.exposeInMainWorld('shutbox', bridge);
