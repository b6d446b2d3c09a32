// Errors between threads. A structured clone keeps an error's stack, but not its class or fields.

/** Each under the `name` that its errors have. */
export type ErrorClasses = Readonly<Record<string, { readonly prototype: Error }>>;

/** birpc's messages carry what was thrown in `e`. */
export interface Message {
  readonly e?: unknown;
}

export interface Thrown {
  readonly error: unknown;
  readonly fields?: Readonly<Record<string, unknown>>;
}

export function toThrown(error: unknown): Thrown {
  if (!(error instanceof Error)) return { error };
  return { error, fields: Object.fromEntries(Object.entries(error)) };
}

export function fromThrown({ error, fields }: Thrown, classes: ErrorClasses): unknown {
  if (!(error instanceof Error)) return error;
  const known = classes[Object.assign(error, fields).name];
  return known ? Object.setPrototypeOf(error, known.prototype) : error;
}
