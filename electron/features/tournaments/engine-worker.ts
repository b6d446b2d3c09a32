// Holds the open tournaments and makes their draws and views, so that none holds up a box.
import { Refusal } from '../../core/game/refusal.ts';
import { serve } from '../../workers/serve.ts';
import { MAX_SCHEDULE } from '../../core/tournament/limits.ts';
import {
  estimate,
  makeSettings,
  matchOf,
  preview,
  rulingsOf,
  scheduleOf,
  type Command,
  type RoundView,
  type Settings,
  type TableReport,
} from '../../core/tournament/tournament.ts';
import { Ledger, type News } from './engine.ts';

const ledgers = new Map<string, Ledger>();

function ledgerOf(id: string): Ledger {
  const ledger = ledgers.get(id);
  if (!ledger) throw new Refusal('That tournament has been put away. Open it again.');
  return ledger;
}

function checkSchedule(id: string, rounds: readonly string[] | undefined): void {
  const count = ledgerOf(id)
    .tournament.rounds.values()
    .filter(({ round }) => rounds?.includes(round.id) ?? true)
    .reduce((total, { matches }) => total + matches.length, 0);
  if (count > MAX_SCHEDULE) {
    throw new Refusal(`${count} matches are too many to print. Export them as CSV instead.`);
  }
}

const api = {
  open(id: string, log: readonly string[]): News {
    ledgers.set(id, new Ledger(log));
    return ledgerOf(id).news();
  },
  close: (id: string) => ledgers.delete(id),
  propose(id: string, command: Command | TableReport): { entry: string; overrules: boolean } {
    const ledger = ledgerOf(id);
    return { entry: ledger.propose(command), overrules: ledger.overrules };
  },
  commit: (id: string) => ledgerOf(id).commit(),

  preview: (id: string, command: Command) => preview(ledgerOf(id).tournament, command),
  match: (id: string, match: number) => matchOf(ledgerOf(id).tournament, match),
  rulings: (id: string) => rulingsOf(ledgerOf(id).tournament),

  checkSchedule,
  schedule(id: string, rounds: readonly string[] | undefined): RoundView[] {
    checkSchedule(id, rounds);
    return scheduleOf(ledgerOf(id).tournament, rounds);
  },

  estimate: (settings: Settings, field: number, tables: number) =>
    estimate(makeSettings(settings), field, tables),
};

export type ClerkApi = typeof api;
serve(api);
