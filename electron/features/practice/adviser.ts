import type { Game } from '../../core/game/game.ts';
import { sameRules } from '../../core/game/rules.ts';
import type { Setup } from '../../core/game/setup.ts';
import type { SoloGoal } from '../../core/solver/goal.ts';
import { JobQueue } from '../../workers/job-queue.ts';
import { Thread, unlessInterrupted } from '../../workers/thread.ts';
import type { AdviserQuestions } from './solver-worker.ts';
import type { Counsel } from './views/counsel.ts';

interface Question {
  readonly game: Game;
  readonly alone: SoloGoal;
  readonly answer: Promise<Counsel | null>;
}

export function solverThread(): Thread<AdviserQuestions> {
  return new Thread(new URL('./solver-worker.ts', import.meta.url), { job: 'The solver' });
}

/** The solver for the game in play. It works on the latest position only, and on nothing else. */
export class Adviser {
  /** What a lone player plays for. */
  alone: SoloGoal = 'score';

  readonly #thread = solverThread();
  readonly #jobs = new JobQueue();
  #latest: Question | null = null;
  #setup: Setup | null = null;

  /** Null if the position was passed over for a later one. */
  counsel(game: Game): Promise<Counsel | null> {
    const { alone } = this;
    if (this.#latest?.game === game && this.#latest.alone === alone) return this.#latest.answer;
    const question: Question = {
      game,
      alone,
      answer: this.#jobs.add(() =>
        this.#latest === question
          ? unlessInterrupted(this.#thread.calls.counsel(game, alone))
          : null,
      ),
    };
    this.#latest = question;
    // Whoever asked hears of a failure. Asking again then tries again.
    question.answer.catch(() => {
      if (this.#latest === question) this.#latest = null;
    });
    return question.answer;
  }

  /** Drops a solve for the last game, unless the new one needs the very same. */
  changeGame(setup: Setup | null): void {
    const old = this.#setup;
    const alike =
      old && setup?.seats.length === old.seats.length && sameRules(old.rules, setup.rules);
    if (!alike) this.#thread.interrupt();
    this.#setup = setup;
    this.#latest = null;
  }

  /** Drops whatever is being worked out. */
  rest(): void {
    this.#latest = null;
    this.#thread.interrupt();
  }

  close(): void {
    this.#latest = null;
    void this.#thread.stop();
  }
}
