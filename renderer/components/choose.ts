// A question that interrupts a piece of work. A screen that asks one must hold a `ChoiceDialog`.
import { shallowReactive } from 'vue';

export interface DialogOption<Value> {
  readonly value: Value;
  readonly label: string;
  readonly detail: string;
}

export interface ChoiceQuestion<Value> {
  readonly title: string;
  readonly text: string;
  /** The first has the focus, so it should be the one that a stray Enter harms least. */
  readonly choices: readonly DialogOption<Value>[];
  /** Gives the focus to Cancel instead, for when no choice is harmless. */
  readonly noDefault?: boolean;
}

export interface Asked extends ChoiceQuestion<unknown> {
  readonly key: symbol;
  /** Without an index, it is cancelled. */
  readonly answer: (index?: number) => void;
}

/** The first is on show. */
export const unanswered: Set<Asked> = shallowReactive(new Set());

/** Undefined if the user cancels. With a `queue` of its own, the caller shows the question. */
export function choose<Value>(
  question: ChoiceQuestion<Value>,
  queue = unanswered,
): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const asked: Asked = {
      ...question,
      key: Symbol(),
      answer(index) {
        queue.delete(asked);
        resolve(index === undefined ? undefined : question.choices[index]?.value);
      },
    };
    queue.add(asked);
  });
}
