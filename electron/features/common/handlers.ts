import type { z } from 'zod';
import type { Call, ReplyOf } from '../../api/call.ts';
import type { Caller } from './topics.ts';

export type Handlers<Calls extends Record<string, Call>> = {
  readonly [Name in keyof Calls]: (
    input: z.output<Calls[Name]['schema']>,
    caller: Caller,
  ) => ReplyOf<Calls[Name]> | Promise<ReplyOf<Calls[Name]>>;
};
