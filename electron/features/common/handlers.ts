import type { z } from 'zod';
import type { Call, ReplyOf } from '../../api/call.ts';
import type { Outcome } from '../../api/contract.ts';
import type { Caller } from './topics.ts';

export type Dispatch = (caller: Caller, name: unknown, input: unknown) => Promise<Outcome<unknown>>;

export type Handlers<Calls extends Record<string, Call>> = {
  readonly [Name in keyof Calls]: (
    input: z.output<Calls[Name]['schema']>,
    caller: Caller<Calls[Name]['roles'][number]>,
  ) => ReplyOf<Calls[Name]> | Promise<ReplyOf<Calls[Name]>>;
};
