import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { LocalNetwork } from '../api/network-calls.ts';

type Adapter = LocalNetwork & Pick<NetworkInterfaceInfo, 'mac'>;

/** Virtual machines, containers and VPNs, as Linux, macOS and Windows name them. */
const VIRTUAL_NAME =
  /^(vboxnet|vmnet|vmenet|vnic|virbr|lx[cd]br|docker|podman|br-|veth|bridge\d|u?tun|tap|wg|zt)|virtualbox|vmware|vpn|tailscale|zerotier/i;
/** Windows may call one just "Ethernet 2". These are VirtualBox's, VMware's, Hyper-V's and a tunnel's. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:00:00)/;
const WIRELESS_NAME = /^(wl|wi-?fi|en0$)/i;

/** Reasons to doubt that phones can reach an address. Each outweighs all those after it. */
const DOUBTS: readonly ((adapter: Adapter) => boolean)[] = [
  // No router has answered.
  ({ address }) => address.startsWith('169.254.'),
  ({ name, mac }) => VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac),
  // The first address is the router's, so this computer has made the network itself.
  ({ address }) => address.endsWith('.1'),
  ({ name }) => !WIRELESS_NAME.test(name),
  ({ address }) => !address.startsWith('192.168.'),
];

/** The addresses that phones may be served on, the likeliest first. */
export function listNetworks(): LocalNetwork[] {
  const only = process.env.SHUTBOX_PHONE_ADDRESS;
  if (only) return [{ name: 'SHUTBOX_PHONE_ADDRESS', address: only }];
  return rankNetworks(networkInterfaces());
}

export function rankNetworks(interfaces: ReturnType<typeof networkInterfaces>): LocalNetwork[] {
  const doubt = (adapter: Adapter): number =>
    DOUBTS.reduce((sum, applies) => 2 * sum + Number(applies(adapter)), 0);
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address, mac }) => ({ name, address, mac })),
    )
    .sort((a, b) => doubt(a) - doubt(b))
    .map(({ name, address }) => ({ name, address }));
}
