// A Windows process cannot make a pty, so it asks the Linux side for one, over loopback. It sends the
// port's name and gets one byte once the port exists. From then on the connection is the cable.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import type { Cable } from '../support/pty.ts';

/** Wine gives the lowest numbers to the machine's real ports. Each worker has a range above them. */
let lastNumber = 1000 * Number(process.env.VITEST_POOL_ID ?? 1);

export const newComPort = () => `COM${++lastNumber}`;

/** On Windows. */
export async function plugComPort(name: string): Promise<Cable> {
  if (!/^COM\d{4,}$/.test(name)) throw new Error(`Under Wine, name ${name} with portIn().`);
  const socket = connect(Number(process.env.COM_PORT_SERVER), '127.0.0.1').setNoDelay();
  socket.write(name);
  await once(socket, 'readable');
  if (!socket.read(1)) throw new Error(`${name} could not be made.`);
  return { fromApp: socket, toApp: socket, pull: () => once(socket.end(), 'close') };
}

/** On Linux. */
export async function serveComPorts(plug: (name: string) => Promise<Cable>) {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, async (socket) => {
    // A test's process may end without unplugging.
    const left = new Promise((resolve) => socket.on('end', resolve).on('error', resolve));
    const [name] = await once(socket, 'data');
    const cable = await plug(String(name));
    socket.write('+');
    socket.pipe(cable.toApp, { end: false }).on('error', () => {});
    cable.fromApp.pipe(socket, { end: false });
    await left;
    await cable.pull();
    socket.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}
