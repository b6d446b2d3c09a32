import type { entrantCalls } from '../../../api/entrant-calls.ts';
import type { Pass } from '../../../api/roles.ts';
import { Refusal } from '../../../core/game/refusal.ts';
import type { Handlers } from '../../common/handlers.ts';
import type { Passes } from '../../common/passes.ts';
import type { RunningTournament } from '../running-tournament.ts';
import type { TournamentPhones } from './tournament-phones.ts';
import type { Act } from './turn.ts';

type Work<Result> = (phones: TournamentPhones, act: Act) => Promise<Result>;

export function entrantHandlers(
  get: (id: string) => Promise<RunningTournament>,
  passes: Passes,
): Handlers<typeof entrantCalls> {
  // The engine makes the phone's views, and may have crashed since the last command.
  passes.onArrival(['follower', 'scorer', 'entrant'], async ({ subject }) =>
    (await get(subject)).engine(),
  );

  async function atDesk<Result>(id: string, work: Work<Result>): Promise<Result> {
    const tournament = await get(id);
    return tournament.inTurn((act) => work(tournament.phones, act));
  }

  const by = <Result>(pass: Pass, work: Work<Result>): Promise<Result> =>
    atDesk(pass.subject, (phones, act) => {
      // It may have been revoked while it waited for its turn.
      if (!passes.find(pass.token)) throw new Refusal('That code no longer works.');
      return work(phones, act);
    });

  return {
    'entrant.join': async ({ known }, { pass, address }) =>
      (await by(pass, ({ links }) => links.join(pass, known, address))).token,
    'entrant.find': async ({ text }, { pass }) => (await get(pass.subject)).phones.names.find(text),
    'entrant.pick': ({ entrant, follows }, { pass }) =>
      by(pass, ({ names }) => names.pick(pass.member, entrant, follows)),
    'entrant.forget': (_, { pass }) => by(pass, ({ names }) => names.forget(pass.member)),
    'entrant.takeOver': (_, { pass }) => by(pass, ({ names }) => names.takeOver(pass.member)),
    'entrant.signUp': (entry, { pass, address }) =>
      by(pass, ({ names }, act) => names.signUp(pass.member, entry, act, address)),
    'entrant.score': (claimed, { pass }) =>
      by(pass, ({ scoring }, act) => scoring.score(pass.member, claimed, act)),
    'entrant.confirm': (claimed, { pass }) =>
      by(pass, ({ scoring }, act) => scoring.confirm(pass.member, claimed, act)),
    'entrant.takeBack': (at, { pass }) =>
      by(pass, ({ scoring }) => scoring.takeBack(pass.member, at)),

    'phones.open': ({ id }) => atDesk(id, ({ links }) => links.open()),
    'phones.close': ({ id }) => atDesk(id, ({ links }) => links.close()),
    'phones.renew': ({ id, table }) => atDesk(id, ({ links }) => links.renew(table)),
    'phones.allowSignUp': ({ id, allowed }) =>
      atDesk(id, ({ register }) => register.save({ allowsSignUp: allowed })),
    'phones.accept': ({ id, ...claimed }) =>
      atDesk(id, ({ scoring }, act) => scoring.accept(claimed, act)),
    'phones.discard': ({ id, position }) => atDesk(id, ({ scoring }) => scoring.discard(position)),
    'phones.answer': ({ id, ...answer }) =>
      atDesk(id, ({ names }, act) => names.answer(answer, act)),
  };
}
