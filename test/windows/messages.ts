import { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { deserialize, serialize } from 'node:v8';

/** Carries values as `fork` does, one to a line. */
export function messagesOver(socket: Socket) {
  const messages = Object.assign(new EventEmitter(), {
    send: (message: unknown) => socket.write(`${serialize(message).toString('base64')}\n`),
  });
  createInterface({ input: socket })
    .on('line', (line) => messages.emit('message', deserialize(Buffer.from(line, 'base64'))))
    // A process that ends resets its connection, and its exit is reported anyway.
    .on('error', () => {});
  return messages;
}
