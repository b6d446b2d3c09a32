import type { networkCalls } from '../../api/network-calls.ts';
import { listNetworks } from '../../server/networks.ts';
import type { Handlers } from '../common/handlers.ts';
import type { Network } from './network.ts';

export function networkHandlers(network: Network): Handlers<typeof networkCalls> {
  return {
    'network.list': listNetworks,
    'network.turnOn': ({ address }) => network.turnOn(address),
    'network.turnOff': () => network.turnOff(),
  };
}
