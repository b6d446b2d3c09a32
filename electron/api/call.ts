import type * as z from 'zod';
import type { Role } from './roles.ts';

/** The most that a window may write to the log at once. */
export const MAX_FAULT_LENGTH = 4000;

/** A request: a schema for what is sent, the type of the reply, and who may make it. */
export interface Call<
  Schema extends z.ZodType = z.ZodType,
  Reply = unknown,
  R extends Role = Role,
> {
  readonly schema: Schema;
  readonly roles: readonly R[];
  /** Never set: it only carries the type. */
  readonly reply?: Reply;
}

/** A request of the main window, with nothing to reply. What it changes arrives as a view. */
export function command<Schema extends z.ZodType>(schema: Schema): Call<Schema, void, 'organiser'> {
  return { schema, roles: ['organiser'] };
}

/** `query<Reply>()(schema)`: two calls, since TypeScript cannot infer only one of two types. */
export function query<Reply>(): <Schema extends z.ZodType>(
  schema: Schema,
) => Call<Schema, Reply, 'organiser'> {
  return (schema) => ({ schema, roles: ['organiser'] });
}

/** For these roles and no others: not even for the main window, unless it is listed. */
export function openTo<R extends Role, Schema extends z.ZodType, Reply>(
  roles: readonly R[],
  call: Call<Schema, Reply>,
): Call<Schema, Reply, R> {
  return { ...call, roles };
}

export function forDisplays<Schema extends z.ZodType, Reply>(
  call: Call<Schema, Reply>,
): Call<Schema, Reply, 'organiser' | 'display'> {
  return openTo(['organiser', 'display'], call);
}

export type ReplyOf<C> = C extends Call<z.ZodType, infer Reply> ? Reply : never;
