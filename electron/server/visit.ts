// One browser's connection: who it is, and its requests.
import * as z from 'zod';
import type { Outcome } from '../api/contract.ts';
import type { Identity, Pass } from '../api/roles.ts';
import { LIMITS } from '../api/network-limits.ts';
import type { FromBrowser, FromServer } from '../api/socket.ts';
import { isExpected } from '../features/common/expected-errors.ts';
import type { Dispatch } from '../features/common/handlers.ts';
import type { Passes } from '../features/common/passes.ts';
import type { Caller, Topics } from '../features/common/topics.ts';
import { TOO_FAST, type Line } from './line.ts';

export interface VisitNeeds {
  readonly topics: Topics;
  readonly passes: Passes;
  readonly dispatch: Dispatch;
  readonly logError: (error: unknown) => void;
  /** The role of a browser that has no pass. */
  readonly withoutPass: 'stranger' | 'visitor';
  readonly build: string;
}

const messageSchema: z.ZodType<FromBrowser> = z.union([
  z.strictObject({ id: z.int(), name: z.string(), input: z.unknown().optional() }),
  z.strictObject({ beat: z.literal(true) }),
  z.strictObject({ hello: z.string().max(100).nullable() }),
]);

const TOO_MANY = `Too many requests are waiting: the limit is ${LIMITS.unanswered}.`;

export class Visit {
  readonly line: Line;
  readonly #needs: VisitNeeds;
  readonly #address: string | undefined;
  readonly #since = performance.now();
  #caller: Caller | null = null;
  #disconnect: (() => void) | null = null;
  #hellos = 0;
  #unanswered = 0;

  constructor(needs: VisitNeeds, line: Line, address: string | undefined) {
    this.#needs = needs;
    this.line = line;
    this.#address = address;
  }

  async receive(text: string): Promise<void> {
    const { line } = this;
    const isInTime = line.hear();
    if (!line.isOpen) return;
    const message = parse(text);
    if (!message) line.refuse('That is not a Shutbox message.');
    else if ('id' in message) {
      const outcome = isInTime ? await this.#ask(message.name, message.input) : refusal(TOO_FAST);
      this.#send({ id: message.id, ...outcome });
    } else if (!isInTime) line.refuse(TOO_FAST);
    else if ('beat' in message) this.#send(message);
    else await this.#greet(message.hello);
  }

  checkTime(now: number): void {
    if (this.#hellos === 0 && now - this.#since > LIMITS.helloMs) {
      this.line.refuse(`Say hello within ${LIMITS.helloMs / 1000} seconds.`);
    }
    this.line.checkSilence(now);
  }

  /** Ends its subscriptions, and its presence. */
  leave(): void {
    const [caller, disconnect] = [this.#caller, this.#disconnect];
    this.#caller = this.#disconnect = null;
    if (caller) this.#needs.topics.unsubscribe(caller);
    disconnect?.();
  }

  async #ask(name: string, input: unknown): Promise<Outcome<unknown>> {
    const caller = this.#caller;
    if (!caller) return refusal('Say hello first.');
    if (this.#unanswered >= LIMITS.unanswered) return refusal(TOO_MANY);
    this.#unanswered++;
    try {
      return await this.#needs.dispatch(caller, name, input);
    } finally {
      this.#unanswered--;
      // A subscription may have been made after its pass had gone.
      if (caller !== this.#caller) this.#needs.topics.unsubscribe(caller);
    }
  }

  async #greet(token: string | null): Promise<void> {
    const { passes, logError } = this.#needs;
    const hello = ++this.#hellos;
    const find = (): Pass | undefined => (token === null ? undefined : passes.find(token));
    const pass = find();
    try {
      if (pass) await passes.prepareFor(pass);
    } catch (error) {
      if (!isExpected(error)) logError(error);
      if (find()) this.line.refuse('The host cannot open this just now.');
    }
    // Meanwhile it may have gone or said hello again, and the pass may have been revoked.
    if (hello === this.#hellos && this.line.isOpen) this.#admit(token, find());
  }

  #admit(hello: string | null, pass: Pass | undefined, why?: string): void {
    const { passes, withoutPass, build } = this.#needs;
    const welcome = (pass ? { role: pass.role, pass } : { role: withoutPass }) as Identity;
    this.leave();
    const caller: Caller = {
      ...welcome,
      address: this.#address,
      send: (_update, json) => {
        if (caller === this.#caller) this.line.send(json);
      },
    };
    this.#caller = caller;
    this.#send({ welcome, hello, why, build });
    if (pass) this.#disconnect = passes.connect(pass, (why) => this.#admit(hello, undefined, why));
  }

  #send(message: FromServer): void {
    this.line.send(JSON.stringify(message));
  }
}

function refusal(message: string): Outcome<never> {
  return { ok: false, message };
}

function parse(text: string): FromBrowser | undefined {
  try {
    return messageSchema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
