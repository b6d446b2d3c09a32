/** Runs asynchronous jobs one at a time, in order. One that fails holds up no other. */
export class JobQueue {
  #last: Promise<unknown> = Promise.resolve();
  #unfinished = 0;

  get busy(): boolean {
    return this.#unfinished > 0;
  }

  add<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    this.#unfinished++;
    const done = this.#last.then(job).finally(() => this.#unfinished--);
    this.#last = Promise.allSettled([done]);
    return done;
  }

  /** Resolves once the jobs that have been given so far are over. */
  async settled(): Promise<void> {
    await this.#last;
  }
}
