// What a browser and the server say to each other, as JSON. The phones' page imports this file, so
// it must not import zod.
import type { Outcome } from './contract.ts';
import type { Identity } from './roles.ts';
import type { Update } from './topics.ts';

export const USUAL_PORT = 8419;

/** Relative to the page. */
export const SOCKET_PATH = 'socket';

/** How often a browser asks whether the server is still there. */
export const HEARTBEAT_MS = 5000;

/** The close code that comes with a sentence for the user. */
export const REFUSED = 4000;

export type FromBrowser =
  /** The first message. Sent again, it changes the pass and ends every subscription. */
  | { readonly hello: string | null }
  | { readonly id: number; readonly name: string; readonly input?: unknown }
  | { readonly beat: true };

/** The answer to a hello. It comes again if the pass is revoked, which ends every subscription. */
export interface Welcome {
  readonly welcome: Identity;
  /** The token that was shown. If it is no good, `welcome` has no pass. */
  readonly hello: string | null;
  /** Why it has just been revoked. */
  readonly why?: string;
  /** Changes with the page's code, so that a page left open through an upgrade can reload. */
  readonly build: string;
}

export type FromServer =
  Welcome | Update | (Outcome<unknown> & { readonly id: number }) | { readonly beat: true };

/** The token is in the fragment, which a browser never sends, so that no proxy can log it. */
export function linkTo(pageUrl: string, token: string): string {
  return `${pageUrl}#${token}`;
}
