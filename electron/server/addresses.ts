// Whom a request is from, and whether it was meant for this server.
import ipaddr from 'ipaddr.js';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { hostname } from 'node:os';
import { listNetworks } from './networks.ts';

export interface Site {
  /** The address or name to listen on. */
  readonly host: string;
  /** Nought for any that is free. */
  readonly port: number;
  /** Where a proxy offers the page. It ends in a slash. */
  readonly publicUrl?: string;
}

type Address = ReturnType<typeof ipaddr.process>;

const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

export function urlHost(host: string): string {
  return host.includes(':') ? `[${host}]` : host;
}

/** What goes into links. Nobody can open 0.0.0.0, so the likeliest network stands for it. */
export function playersUrl({ host, port, publicUrl }: Site): string {
  const isEverywhere = parse(host)?.range() === 'unspecified';
  const shown = isEverywhere ? (listNetworks()[0]?.address ?? 'localhost') : host;
  return publicUrl ?? `http://${urlHost(shown)}:${port}/`;
}

/** A stranger's domain can be made to point here, and its pages would then count as ours. */
export function isOurHost(site: Site, { headers, socket }: IncomingMessage): boolean {
  const asked = URL.parse(`http://${headers.host ?? ''}`)?.hostname;
  const ours = [
    site.host,
    hostname(),
    `${hostname()}.local`,
    parse(socket.localAddress)?.toString() ?? site.host,
  ]
    .map((host) => `http://${urlHost(host)}`)
    .concat(site.publicUrl ?? [])
    .flatMap((url) => URL.parse(url)?.hostname ?? []);
  return asked !== undefined && [...THIS_COMPUTER, ...ours].includes(asked);
}

/** A browser lets any site open a socket to any other, and only says which site it was. */
export function isOurOrigin({ publicUrl }: Site, { headers }: IncomingMessage): boolean {
  const { origin, host = '' } = headers;
  const shown = publicUrl === undefined ? null : new URL(publicUrl);
  // Under the public name only the public scheme counts, or plain HTTP could speak for HTTPS.
  const direct = URL.parse(`http://${host}`);
  const isDirect = origin === direct?.origin && direct?.host !== shown?.host;
  return origin !== undefined && (isDirect || origin === shown?.origin);
}

/** The address that limits count a connection against. A proxy and this computer have none. */
export function peerOf(site: Site, socket: Socket): string | undefined {
  const peer = parse(socket.remoteAddress);
  return peer && !mayBeProxy(site, peer) ? keyOf(peer) : undefined;
}

/** The address that limits count a socket against, even behind a proxy. This computer has none. */
export function clientOf(site: Site, { socket, headers }: IncomingMessage): string | undefined {
  const peer = parse(socket.remoteAddress);
  // The proxy adds the last entry. Any before it are the client's own word.
  const last = String(headers['x-forwarded-for']).split(',').at(-1);
  const forwarded = peer && mayBeProxy(site, peer) ? parse(last?.trim()) : undefined;
  if (forwarded) return keyOf(forwarded);
  return peer && peer.range() !== 'loopback' ? keyOf(peer) : undefined;
}

function mayBeProxy({ publicUrl }: Site, peer: Address): boolean {
  const range = peer.range();
  const isNear = range === 'private' || range === 'uniqueLocal';
  return range === 'loopback' || (isNear && publicUrl !== undefined);
}

/** One household has a whole /64 of IPv6. */
function keyOf(address: Address): string {
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

function parse(text = ''): Address | undefined {
  return ipaddr.isValid(text) ? ipaddr.process(text) : undefined;
}
