import { networkInterfaces } from 'node:os';

interface Network {
  readonly name: string;
  readonly address: string;
}

/** The addresses that phones may be served on, the likeliest first. */
export function listNetworks(): Network[] {
  const only = process.env.SHUTBOX_PHONE_ADDRESS;
  if (only) return [{ name: 'SHUTBOX_PHONE_ADDRESS', address: only }];
  const isHome = ({ address }: Network): number => Number(address.startsWith('192.168.'));
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ name, address })),
    )
    .sort((a, b) => isHome(b) - isHome(a));
}
