// Which pass this page shows. The address only ever holds a link that may be passed on: the phone's
// own pass is in the tab's history entry, which outlasts a reload and which nobody can share.
import { computed, shallowRef, watch } from 'vue';
import type { Identity, Role } from '../../electron/api/roles.ts';
import { openConnection } from './connection.ts';
import { forgetPass, keepPass, keptPasses } from './kept-passes.ts';

export type Standing =
  | { readonly kind: 'waiting' }
  | { readonly kind: 'in'; readonly identity: Identity }
  | {
      readonly kind: 'ended';
      readonly role: Role;
      readonly why: string | null;
      /** It was the phone's own pass, and not the link. */
      readonly wasOwn: boolean;
    };

/** Links whose holder goes straight on to their own pass. A tournament's must be seen by the host. */
const LEADS_TO_OWN: readonly Role[] = ['invitee', 'passer-by'];

const current = shallowRef<Standing>({ kind: 'waiting' });
export const standing = computed(() => current.value);

export function linkInAddress(): string | null {
  return location.hash.slice(1) || null;
}

/** `why` the pass ended is kept too, since the host says it only once. */
function inHistory(): { own?: string | null; why?: string | null } {
  return (history.state as ReturnType<typeof inHistory> | null) ?? {};
}

function ownInHistory(): string | null {
  return inHistory().own ?? null;
}

export const connection = openConnection(ownInHistory() ?? linkInAddress());

/** Counts changes of pass, so that one that has been overtaken gives up. */
let changes = 0;
let isChanging = false;

/** From now on the page shows this pass of its own, or with null the link in its address. */
export async function takePass(own: string | null): Promise<void> {
  const change = ++changes;
  const link = linkInAddress();
  isChanging = true;
  if (own !== ownInHistory()) history.replaceState({ own }, '');
  let identity = await connection.usePass(own ?? link);

  for (const { token } of own || !link ? [] : passesBehind(link, identity)) {
    if (change !== changes) return;
    identity = await connection.usePass(token);
    if (change !== changes) return;
    if (identity?.pass) return takePass(token);
    forgetPass(token);
    identity = await connection.usePass(link);
  }
  if (change !== changes || !identity) return;
  // The host can give a seat to a new phone as a link. That must not stay where it could be shared.
  if (!own && identity.pass?.role === 'guest') {
    history.replaceState(null, '', location.pathname);
    return takePass(identity.pass.token);
  }
  isChanging = false;
  if (own && identity.pass) keepPass({ ...identity.pass, link });
  settle(identity);
}

/** A link that has been revoked still leads to the seat that was taken with it. */
function passesBehind(link: string, identity: Identity | null): { token: string }[] {
  const pass = identity?.pass;
  if (!pass) return keptPasses().filter((kept) => kept.link === link);
  if (!LEADS_TO_OWN.includes(pass.role)) return [];
  return keptPasses().filter(({ subject }) => subject === pass.subject);
}

function settle(identity: Identity): void {
  const own = ownInHistory();
  if (identity.pass || !(own ?? linkInAddress())) {
    current.value = { kind: 'in', identity };
    return;
  }
  if (own) forgetPass(own);
  const why = connection.refusal.value ?? inHistory().why ?? null;
  if (own) history.replaceState({ own, why }, '');
  current.value = { kind: 'ended', role: identity.role, why, wasOwn: own !== null };
}

/** So that a host who shares the page's address shares the link. */
export function showInAddress(link: string): void {
  history.replaceState(history.state, '', `#${link}`);
  const { pass } = connection.identity.value ?? {};
  if (pass) keepPass({ ...pass, link });
}

export function goToFrontPage(): Promise<void> {
  history.pushState(null, '', location.pathname);
  return takePass(null);
}

export function followAddress(): void {
  // A pass can be revoked at any time.
  watch(connection.identity, (identity) => {
    if (identity && !isChanging) settle(identity);
  });
  // This comes for a link that is opened in the same tab, as well as for Back and Forward.
  window.addEventListener('popstate', () => void takePass(ownInHistory()));
  void takePass(ownInHistory());
}
