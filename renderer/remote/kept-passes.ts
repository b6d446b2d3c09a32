// The passes that are this phone's own, so that opening a link again finds the same seat.
import type { Pass } from '../../electron/api/roles.ts';
import { remembered } from './parts/remembered.ts';

export interface KeptPass extends Pass {
  /** The token in the address when it was given. */
  readonly link: string | null;
}

const MOST_KEPT = 30;

/** The latest first. They are read afresh each time, since another tab may have added one. */
export function keptPasses(): KeptPass[] {
  return JSON.parse(remembered('passes').value || '[]') as KeptPass[];
}

export function keepPass(pass: KeptPass): void {
  store([pass, ...keptPasses().filter(({ token }) => token !== pass.token)]);
}

export function forgetPass(token: string): void {
  store(keptPasses().filter((kept) => kept.token !== token));
}

function store(passes: readonly KeptPass[]): void {
  remembered('passes').value = JSON.stringify(passes.slice(0, MOST_KEPT));
}
