import { shallowRef, triggerRef, watchSyncEffect, type Ref } from 'vue';
import { explainError, showNotice } from './notices.ts';

export interface Query<Reply> {
  /** Undefined until the first reply. A slow reply never overwrites a later one. */
  readonly data: Readonly<Ref<Reply | undefined>>;
  /** Why the latest asking failed, or empty. */
  readonly problem: Readonly<Ref<string>>;
  readonly reload: () => void;
}

export interface QueryOptions {
  /** The screen shows `problem` in place of the data. Otherwise it is a notice, and the data stays. */
  readonly showsProblem?: boolean;
}

/** Asks again whenever something reactive that `ask` reads has changed. */
export function useQuery<Reply>(
  ask: () => Promise<Reply>,
  { showsProblem = false }: QueryOptions = {},
): Query<Reply> {
  const asker = shallowRef(ask);
  const data = shallowRef<Reply>();
  const problem = shallowRef('');

  watchSyncEffect((onCleanup) => {
    let wanted = true;
    onCleanup(() => (wanted = false));
    asker.value().then(
      (reply) => {
        if (!wanted) return;
        data.value = reply;
        problem.value = '';
      },
      (error: unknown) => {
        const words = explainError(error);
        if (!wanted) return;
        problem.value = words;
        if (showsProblem) data.value = undefined;
        else showNotice(words, true);
      },
    );
  });
  return { data, problem, reload: () => triggerRef(asker) };
}
