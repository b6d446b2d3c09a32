import type * as z from 'zod';

/** The most that a window may write to the log at once. */
export const MAX_FAULT_LENGTH = 4000;

/** The main window runs everything. A TV or a page being printed only shows, and a phone only watches. */
export type Role = 'organiser' | 'display' | 'spectator';

/** A request: a schema for what is sent, and the type of the reply. */
export interface Call<Schema extends z.ZodType = z.ZodType, Reply = unknown> {
  readonly schema: Schema;
  /** Who may make it, besides the organiser. */
  readonly openTo?: readonly Role[];
  /** Never set: it only carries the type. */
  readonly reply?: Reply;
}

/** A request with nothing to reply. What it changes arrives as a view. */
export function command<Schema extends z.ZodType>(schema: Schema): Call<Schema, void> {
  return { schema };
}

/** `query<Reply>()(schema)`: two calls, since TypeScript cannot infer only one of two types. */
export function query<Reply>(): <Schema extends z.ZodType>(schema: Schema) => Call<Schema, Reply> {
  return (schema) => ({ schema });
}

export function forDisplays<C extends Call>(call: C): C {
  return { ...call, openTo: ['display'] };
}

export type ReplyOf<C> = C extends Call<z.ZodType, infer Reply> ? Reply : never;
