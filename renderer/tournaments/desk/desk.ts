// What the parts of the organiser's screen share.
import {
  inject,
  provide,
  shallowReactive,
  shallowRef,
  type InjectionKey,
  type ShallowRef,
} from 'vue';
import type { Command } from '../../../electron/api/tournament-calls.ts';
import type { Consequences, MatchView } from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import { explainError, showNotice } from '../../app/notices.ts';
import { views } from '../../app/views.ts';
import { choose, type Asked } from '../../components/choose.ts';
import { isPlayable, resultWords } from '../words.ts';
import { questionAboutRepeats, type Entries } from './repeats.ts';

export interface Wording {
  readonly title: string;
  readonly confirm: string;
  /** Given where the command loses something by itself, so that it is always asked about. */
  readonly warning?: string;
  /** Runs once the command has been carried out. */
  readonly done?: () => Promise<void>;
}

export interface Question extends Wording {
  readonly command: Command;
  readonly consequences: Consequences;
}

export interface Desk {
  readonly id: () => string;
  readonly question: ShallowRef<Question | null>;
  readonly picked: ShallowRef<MatchView | null>;
  /** What `WaitingEntries` shows under a form. */
  readonly waiting: Set<Asked>;
  /** Tells there of a refusal. True if the user wants to change what was typed. */
  readonly holdRefused: (title: string, error: unknown) => Promise<boolean>;
  readonly act: (command: Command) => Promise<void>;
  /** Acts at once if nothing else would change, and otherwise shows what would. */
  readonly propose: (command: Command, wording: Wording) => Promise<void>;
  /** Carries out the command that `question` asks about. */
  readonly agree: () => Promise<void>;
  /** Adds entrants, and asks about names that are entered already. False if that is cancelled. */
  readonly enter: (entrants: Entries, questions?: Set<Asked>) => Promise<boolean>;
  /** Opens the match's dialog. */
  readonly pick: (match: MatchView) => void;
}

const ARRIVALS_TOLD = 4;
const DESK: InjectionKey<Desk> = Symbol();

export function provideDesk(id: () => string): Desk {
  const question = shallowRef<Question | null>(null);
  const picked = shallowRef<MatchView | null>(null);
  const waiting = shallowReactive(new Set<Asked>());

  async function holdRefused(title: string, error: unknown): Promise<boolean> {
    const choices = [{ value: true, label: 'Forget it', detail: '' }];
    return !(await choose({ title, text: explainError(error), choices }, waiting));
  }

  const preview = (command: Command): Promise<Consequences> =>
    call('tournament.preview', { id: id(), command });

  async function act(command: Command): Promise<void> {
    const admits = command.type === 'enter' || command.type === 'check-in';
    const late = admits && views[`draw:${id()}`]?.phase !== 'entries';
    const arrivals = late ? (await preview(command)).arrivals : [];
    await call('tournament.act', { id: id(), command });
    if (arrivals.length > 0) showNotice(arrivals.slice(0, ARRIVALS_TOLD).join(' '));
  }

  async function enter(entrants: Entries, questions?: Set<Asked>): Promise<boolean> {
    const { repeated } = await preview({ type: 'enter', entrants });
    const repeats =
      repeated.length > 0
        ? await choose(questionAboutRepeats(repeated, entrants), questions)
        : undefined;
    if (repeated.length > 0 && !repeats) return false;
    await act({ type: 'enter', entrants, repeats });
    return true;
  }

  async function propose(command: Command, wording: Wording): Promise<void> {
    const consequences = await preview(command);
    const { undone, noLongerThrough, annulled, championBefore, championAfter } = consequences;
    const dethrones = championBefore !== null && championBefore !== championAfter;
    if (wording.warning || dethrones || undone.length + noLongerThrough.length + annulled > 0) {
      question.value = { ...wording, command, consequences };
    } else {
      const before = picked.value;
      await act(command);
      announceNewWinner(command, before, consequences.match);
      await wording.done?.();
    }
  }

  async function agree(): Promise<void> {
    if (!question.value) return;
    const { command, consequences, done } = question.value;
    const before = picked.value;
    await act('undo' in command ? { ...command, undo: consequences.undo } : command);
    announceNewWinner(command, before, consequences.match);
    question.value = null;
    await done?.();
  }

  const desk: Desk = {
    id,
    question,
    picked,
    waiting,
    holdRefused,
    act,
    propose,
    agree,
    enter,
    pick: (match) => (picked.value = match),
  };
  provide(DESK, desk);
  return desk;
}

function announceNewWinner(
  { type }: Command,
  before: MatchView | null,
  after: MatchView | null,
): void {
  if (type !== 'correct' || !before || !after) return;
  const winnersOf = ({ sides }: MatchView): string =>
    sides.flatMap(({ entrant, result }) => (result === 'won' ? [entrant] : [])).join();
  if (winnersOf(before) === winnersOf(after)) return;
  const now = isPlayable(after) ? 'it is no longer decided' : resultWords(after);
  showNotice(`The result of match ${after.number} has changed: ${now}.`);
}

export function useDesk(): Desk {
  const desk = inject(DESK);
  if (!desk) throw new Error('This belongs on a tournament’s screen.');
  return desk;
}
