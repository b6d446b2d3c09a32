import * as z from 'zod';
import { command, query } from './call.ts';
import { nothing } from './schemas.ts';

export interface LocalNetwork {
  readonly name: string;
  readonly address: string;
}

export interface NetworkView {
  /** The page for phones. Null while the network is off. */
  readonly url: string | null;
  /** Why phones cannot connect, although the host has left the network on. */
  readonly problem: string | null;
}

export const networkCalls = {
  /** This computer's addresses, the likeliest first. */
  'network.list': query<LocalNetwork[]>()(nothing),
  'network.turnOn': command(z.strictObject({ address: z.ipv4() })),
  'network.turnOff': command(nothing),
};
