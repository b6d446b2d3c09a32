// The main thread's end of a worker, whose own end is `serve`.
import { createBirpc, type BirpcReturn } from 'birpc';
import { Worker, type ResourceLimits } from 'node:worker_threads';
import { Refusal } from '../core/game/refusal.ts';
import { reportCrash, ThreadStopped } from './crashes.ts';
import { fromThrown, type ErrorClasses, type Message, type Thrown } from './thrown.ts';

export type Calls<Api> = {
  readonly [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export interface ThreadOptions {
  /** Names the thread's work, should it stop. */
  readonly job: string;
  readonly workerData?: unknown;
  readonly resourceLimits?: ResourceLimits;
  /** False for a worker that holds what a new one would lack. */
  readonly restarts?: boolean;
  /** The errors that keep their class on the way here, besides `Refusal`. */
  readonly errors?: ErrorClasses;
  /** What to reject unanswered calls with instead. */
  readonly explainStop?: (stopped: ThreadStopped) => Error;
}

type Remote = Record<string, (...args: unknown[]) => unknown>;

interface Run {
  readonly worker: Worker;
  readonly rpc: BirpcReturn<Remote>;
  unanswered: number;
  /** It was ended on purpose. */
  dismissed: boolean;
}

/** A worker that starts with the first call, and again with the first after a crash. */
export class Thread<Api extends object> {
  readonly calls = new Proxy({} as Calls<Api>, {
    // Without a `then`, it can be returned from an async function.
    get: (_, name: string) =>
      name === 'then' ? undefined : (...args: unknown[]) => this.#call(name, args),
  });
  /** When this changes, whatever the worker had been told is lost. */
  crashes = 0;

  readonly #script: URL;
  readonly #options: ThreadOptions;
  #run: Run | null = null;
  /** Why it will not start again. */
  #ended: Error | null = null;

  constructor(script: URL, options: ThreadOptions) {
    this.#script = script;
    this.#options = options;
  }

  /** For a call that may be cut short: null if the thread is interrupted or stopped first. */
  async ask<Answer>(question: (calls: Calls<Api>) => Promise<Answer>): Promise<Answer | null> {
    const answer = question(this.calls);
    const run = this.#run;
    try {
      return await answer;
    } catch (error) {
      if (run?.dismissed) return null;
      throw error;
    }
  }

  /** Work ends early only with its worker, and the caches go too, so an idle one is left alone. */
  interrupt(): void {
    if (this.#run?.unanswered) void this.#dismiss();
  }

  /** For good. */
  async stop(): Promise<void> {
    this.#ended ??= this.#stoppedError();
    await this.#dismiss();
  }

  async #call(name: string, args: unknown[]): Promise<unknown> {
    if (this.#ended) throw this.#ended;
    const run = (this.#run ??= this.#start());
    run.unanswered++;
    try {
      return await run.rpc.$call(name, ...args);
    } finally {
      run.unanswered--;
    }
  }

  #start(): Run {
    const { workerData, resourceLimits, errors } = this.#options;
    const classes = { Refusal, ...errors };
    // Node 24 announces node:sqlite as experimental, which tells a user nothing.
    const execArgv = ['--disable-warning=ExperimentalWarning'];
    const worker = new Worker(this.#script, { workerData, resourceLimits, execArgv });
    const rpc = createBirpc<Remote>(
      {},
      {
        post: (message) => worker.postMessage(message),
        on: (listener) => void worker.on('message', listener),
        deserialize: (message: Message) =>
          message.e ? { ...message, e: fromThrown(message.e as Thrown, classes) } : message,
        timeout: -1,
      },
    );
    const run = { worker, rpc, unanswered: 0, dismissed: false };
    worker.on('error', (error) => this.#crashed(run, error));
    worker.on('exit', (code) => this.#crashed(run, new Error(`it ended with code ${code}`)));
    return run;
  }

  #crashed(run: Run, cause: unknown): void {
    if (run !== this.#run) return;
    this.crashes++;
    const { job, restarts = true } = this.#options;
    const reason = cause instanceof Error ? cause.message : String(cause);
    const remedy = restarts ? 'Try again.' : 'Restart Shutbox.';
    const error = this.#explain(reportCrash(`${job} has stopped (${reason}). ${remedy}`, cause));
    if (!restarts) this.#ended = error;
    this.#hangUp(run, error);
  }

  async #dismiss(): Promise<void> {
    const run = this.#run;
    if (!run) return;
    run.dismissed = true;
    this.#hangUp(run, this.#stoppedError());
    await run.worker.terminate();
  }

  #hangUp({ rpc }: Run, error: Error): void {
    this.#run = null;
    void rpc.$rejectPendingCalls(({ reject }) => reject(error));
  }

  #stoppedError(): Error {
    return this.#explain(new ThreadStopped(`${this.#options.job} was stopped.`));
  }

  #explain(stopped: ThreadStopped): Error {
    return this.#options.explainStop?.(stopped) ?? stopped;
  }
}
