import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import * as z from 'zod';
import { PASS_ROLES, type Pass, type PassRole } from '../../api/roles.ts';
import { PASS } from '../../database/document-kinds.ts';
import type { Storage } from '../../database/storage.ts';

const TOKEN_BYTES = 16;

const storedSchema = z.object({
  role: z.enum(PASS_ROLES),
  subject: z.string(),
  member: z.string(),
});

/** All the passes of a subject, or only those of a role or a member. */
type Which = Pick<Pass, 'subject'> & Partial<Pick<Pass, 'role' | 'member'>>;

type OnRevoked = (why?: string) => void;

interface PassesEvents {
  /** The first connection with this pass has come, or the last has gone. Revoking is no such event. */
  presence: [pass: Pass, connected: boolean];
}

/** The tokens that phones hold. One is on disk before anybody has it. */
export class Passes extends EventEmitter<PassesEvents> {
  readonly #storage: Storage;
  readonly #byToken = new Map<string, Pass>();
  readonly #bySubject = new Map<string, Set<Pass>>();
  /** Those on their way to the disk, by role, subject and member. */
  readonly #issuing = new Map<string, { pass: Pass; stored: Promise<void> }>();
  /** Tokens that are revoked, and may still be on disk. A failed deletion is tried again with the next. */
  readonly #undeleted = new Set<string>();
  readonly #connections = new Map<string, Set<OnRevoked>>();
  readonly #openers = new Map<PassRole, (pass: Pass) => unknown>();

  constructor({ storage }: { readonly storage: Storage }) {
    super();
    this.#storage = storage;
  }

  get count(): number {
    return this.#byToken.size;
  }

  get tokens(): string[] {
    return [...this.#byToken.keys()];
  }

  /** A phone keeps its name in the queue from week to week, which shares nothing by itself. */
  get anyShared(): boolean {
    return this.#byToken.values().some(({ role }) => role !== 'queuer');
  }

  /** After a restore, those that the data lacks are revoked. */
  async load(): Promise<void> {
    const documents = await this.#storage.writer.listDocuments(PASS);
    const stored = new Set(documents.map(({ key }) => key));
    const issuing = new Set([...this.#issuing.values()].map(({ pass }) => pass));
    for (const pass of this.#byToken.values()) {
      if (!stored.has(pass.token) && !issuing.has(pass)) this.#forget(pass);
    }
    for (const { key: token, value } of documents) {
      const { data } = storedSchema.safeParse(value);
      const isKnown = this.#byToken.has(token) || this.#undeleted.has(token);
      if (data && !isKnown) this.#add({ token, ...data });
    }
  }

  find(token: string): Pass | undefined {
    return this.#byToken.get(token);
  }

  list({ subject, role, member }: Which): Pass[] {
    return [...(this.#bySubject.get(subject) ?? [])].filter(
      (pass) => pass.role === (role ?? pass.role) && pass.member === (member ?? pass.member),
    );
  }

  /** The pass for this role, subject and member: the one that there is, or else a new one. */
  async issue<R extends PassRole>(role: R, subject: string, member = ''): Promise<Pass<R>> {
    const key = JSON.stringify([role, subject, member]);
    let [pass] = this.list({ role, subject, member });
    if (!pass) {
      const made = { token: randomBytes(TOKEN_BYTES).toString('base64url'), role, subject, member };
      const stored = this.#storage.writer
        .putDocument(PASS, made.token, { role, subject, member })
        .catch((error: unknown) => {
          this.#forget(made);
          throw error;
        })
        .finally(() => this.#issuing.get(key)?.pass === made && this.#issuing.delete(key));
      this.#issuing.set(key, { pass: made, stored });
      this.#add((pass = made));
    }
    await this.#issuing.get(key)?.stored;
    return pass as Pass<R>;
  }

  /** Their holders lose their rights at once, and are told `why`. Resolves when that is on disk. */
  revoke(which: Which, why?: string): Promise<void> {
    return this.revokeEach(this.list(which), why);
  }

  async revokeEach(passes: readonly Pass[], why?: string): Promise<void> {
    for (const pass of passes) {
      this.#undeleted.add(pass.token);
      this.#forget(pass, why);
    }
    await this.flush();
  }

  /** Resolves when no revoked pass is on disk. */
  async flush(): Promise<void> {
    const tokens = [...this.#undeleted];
    if (tokens.length === 0) return;
    await this.#storage.writer.deleteDocuments(PASS, tokens);
    for (const token of tokens) this.#undeleted.delete(token);
  }

  isConnected({ token }: Pass): boolean {
    return this.#connections.has(token);
  }

  /** `open` is awaited before a holder of one of these roles is let in, so that its views are there. */
  onArrival(roles: readonly PassRole[], open: (pass: Pass) => unknown): void {
    for (const role of roles) this.#openers.set(role, open);
  }

  async prepareFor(pass: Pass): Promise<void> {
    await this.#openers.get(pass.role)?.(pass);
  }

  /** Counts a connection, until the function that is returned is called. */
  connect(pass: Pass, onRevoked: OnRevoked): () => void {
    const connections = this.#connections.get(pass.token) ?? new Set();
    this.#connections.set(pass.token, connections.add(onRevoked));
    if (connections.size === 1) this.emit('presence', pass, true);
    return () => {
      if (!connections.delete(onRevoked) || connections.size > 0) return;
      if (this.#connections.delete(pass.token)) this.emit('presence', pass, false);
    };
  }

  #add(pass: Pass): void {
    this.#byToken.set(pass.token, pass);
    this.#bySubject.set(pass.subject, (this.#bySubject.get(pass.subject) ?? new Set()).add(pass));
  }

  #forget(pass: Pass, why?: string): void {
    if (!this.#byToken.delete(pass.token)) return;
    const others = this.#bySubject.get(pass.subject);
    if (others?.delete(pass) && others.size === 0) this.#bySubject.delete(pass.subject);
    const connections = this.#connections.get(pass.token) ?? [];
    this.#connections.delete(pass.token);
    for (const onRevoked of [...connections]) onRevoked(why);
  }
}
