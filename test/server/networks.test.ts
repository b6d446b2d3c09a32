import { expect, test } from 'vitest';
import { rankNetworks } from '../../electron/server/networks.ts';

const REAL = '3c:22:fb:10:20:30';

function rank(adapters) {
  const entries = adapters.map(([name, address, mac = REAL]) => [
    name,
    [{ address, mac, family: 'IPv4', internal: name === 'lo' }],
  ]);
  return rankNetworks(Object.fromEntries(entries));
}

test.each([
  [
    'VirtualBox on Windows',
    ['Ethernet', '10.0.0.23'],
    ['Ethernet 2', '192.168.56.2', '0a:00:27:00:00:0c'],
  ],
  ['VMware on Windows', ['WLAN', '172.20.10.2'], ['VMware Network Adapter VMnet8', '192.168.80.1']],
  ['WSL', ['Wi-Fi', '192.168.1.40'], ['vEthernet (WSL)', '192.168.176.1']],
  [
    'a switch of Hyper-V that leads nowhere',
    ['vEthernet (External)', '10.0.0.23'],
    ['vEthernet (Default Switch)', '192.168.16.1'],
  ],
  ['a virtual machine on macOS', ['en0', '10.0.0.23'], ['bridge100', '192.168.64.1']],
  ['libvirt', ['enp3s0', '10.0.0.23'], ['virbr0', '192.168.122.1']],
  ['a bridge of an unknown maker', ['eth0', '10.0.0.23'], ['mpqemubr0', '192.168.7.1']],
  ['a VPN', ['eth0', '10.0.0.23'], ['Office', '192.168.9.6', '00:00:00:00:00:00']],
  ['a cable beside Wi-Fi', ['wlp2s0', '10.0.0.23'], ['eth0', '192.168.0.9']],
  ['Wi-Fi with no router', ['Ethernet', '10.0.0.23'], ['Wi-Fi', '169.254.3.7']],
])('%s is offered, but second', (_, likely, other) => {
  const expected = [likely, other].map(([name, address]) => ({ name, address }));
  expect(rank([['lo', '127.0.0.1'], other, likely])).toEqual(expected);
  expect(rank([likely, other])).toEqual(expected);
});
