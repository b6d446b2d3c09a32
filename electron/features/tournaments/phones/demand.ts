import type { Topics } from '../../common/topics.ts';
import type { TournamentPhones } from './tournament-phones.ts';

/** Which views phones want. They stay subscribed while a tournament is closed and opened again. */
export class PhoneDemand {
  readonly #wanted = new Map<string, Set<string>>();

  constructor(topics: Topics, phonesOf: (tournament: string) => TournamentPhones | undefined) {
    const note = (topic: string, wanted: boolean): void => {
      const [, id = ''] = topic.split(':', 2);
      const all = this.#wanted.get(id) ?? new Set();
      all[wanted ? 'add' : 'delete'](topic);
      if (all.size > 0) this.#wanted.set(id, all);
      else this.#wanted.delete(id);
      phonesOf(id)?.demand(topic, wanted);
    };
    topics.onDemand('watch', note);
    topics.onDemand('entrant', note);
  }

  has(tournament: string): boolean {
    return this.#wanted.has(tournament);
  }

  /** For a tournament that has just been opened. */
  tell(tournament: string, phones: TournamentPhones): void {
    for (const topic of this.#wanted.get(tournament) ?? []) phones.demand(topic, true);
  }
}
