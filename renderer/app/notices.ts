import { shallowRef } from 'vue';
import { logFault } from './log-fault.ts';

export interface Notice {
  readonly text: string;
  readonly isError: boolean;
}

const SHOWN_MS = 8000;

export const notice = shallowRef<Notice | null>(null);
let timer: number | undefined;

export function showNotice(text: string, isError = false): void {
  notice.value = { text, isError };
  clearTimeout(timer);
  timer = window.setTimeout(() => (notice.value = null), SHOWN_MS);
}

export function showError(error: unknown): void {
  showNotice(explainError(error), true);
}

/** The words to show for it. A fault goes to the log as well. */
export function explainError(error: unknown): string {
  logFault(error);
  return error instanceof Error ? error.message : String(error);
}
