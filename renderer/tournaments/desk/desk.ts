// What the parts of the organiser's screen share.
import { inject, provide, shallowRef, type InjectionKey, type ShallowRef } from 'vue';
import type { Command } from '../../../electron/api/tournament-calls.ts';
import type { Consequences, MatchView } from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import { showNotice } from '../../app/notices.ts';
import { views } from '../../app/views.ts';

export interface Wording {
  readonly title: string;
  readonly confirm: string;
  /** Given where the command loses something by itself, so that it is always asked about. */
  readonly warning?: string;
}

export interface Question extends Wording {
  readonly command: Command;
  readonly consequences: Consequences;
}

export interface Desk {
  readonly id: () => string;
  readonly question: ShallowRef<Question | null>;
  readonly picked: ShallowRef<MatchView | null>;
  readonly act: (command: Command) => Promise<void>;
  /** Acts at once if nothing else would change, and otherwise shows what would. */
  readonly propose: (command: Command, wording: Wording) => Promise<void>;
  /** Opens the match's dialog. */
  readonly pick: (match: MatchView) => void;
}

const ARRIVALS_TOLD = 4;
const DESK: InjectionKey<Desk> = Symbol();

export function provideDesk(id: () => string): Desk {
  const question = shallowRef<Question | null>(null);
  const picked = shallowRef<MatchView | null>(null);

  async function act(command: Command): Promise<void> {
    const admits = command.type === 'enter' || command.type === 'check-in';
    const late = admits && views[`draw:${id()}`]?.phase !== 'entries';
    const preview = late ? await call('tournament.preview', { id: id(), command }) : null;
    await call('tournament.act', { id: id(), command });
    if (preview?.arrivals.length) showNotice(preview.arrivals.slice(0, ARRIVALS_TOLD).join(' '));
  }

  async function propose(command: Command, wording: Wording): Promise<void> {
    const consequences = await call('tournament.preview', { id: id(), command });
    const { undone, noLongerThrough, overruled, championBefore, championAfter } = consequences;
    const dethrones = championBefore !== null && championBefore !== championAfter;
    if (wording.warning || dethrones || undone.length + noLongerThrough.length + overruled > 0) {
      question.value = { ...wording, command, consequences };
    } else {
      await act(command);
    }
  }

  const desk: Desk = {
    id,
    question,
    picked,
    act,
    propose,
    pick: (match) => (picked.value = match),
  };
  provide(DESK, desk);
  return desk;
}

export function useDesk(): Desk {
  const desk = inject(DESK);
  if (!desk) throw new Error('This belongs on a tournament’s screen.');
  return desk;
}
