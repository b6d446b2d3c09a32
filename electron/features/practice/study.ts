import type { DrillKind } from '../../api/practice-calls.ts';
import type {
  DrillSet,
  DrillView,
  GameForm,
  LessonStep,
  PastGame,
} from '../../api/practice-view.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Rules } from '../../core/game/rules.ts';
import { tidyName } from '../../core/game/setup.ts';
import type { SoloGoal } from '../../core/solver/goal.ts';
import type { GameSummary, StoredGame } from '../../database/queries.ts';
import { storeThread } from '../../database/database-thread.ts';
import type { Calls, Thread } from '../../workers/thread.ts';
import { headlineOf } from '../records/games.ts';
import { ruleTitles } from '../records/rule-groups.ts';
import type { Venue } from '../../app/app.ts';
import { DrillBook, findPlayerId } from './drill-repository.ts';
import type { StudyQuestions } from './jobs.ts';

const GAMES_SEARCHED = 50;
const PAST_GAMES_OFFERED = 12;
const GONE = 'That game is no longer stored.';

type Ask = <Answer>(
  question: (solver: Calls<StudyQuestions>) => Promise<Answer>,
) => Promise<Answer | null>;

/** Reviews, drills and the lesson. They have their own thread, so no game ever waits for them. */
export class Study {
  /** What a lone player plays for. */
  alone: SoloGoal = 'score';
  readonly drillBook: DrillBook;

  readonly #venue: Venue;
  readonly #thread: Thread<StudyQuestions>;
  #visit = 0;

  constructor(venue: Venue) {
    this.#venue = venue;
    this.drillBook = new DrillBook(venue.storage);
    const script = new URL('./jobs.ts', import.meta.url);
    this.#thread = storeThread(script, venue.storage.folder, { job: 'The solver' });
  }

  lesson(): Promise<LessonStep[] | null> {
    return this.#begin()((solver) => solver.lesson());
  }

  async review(id: string): Promise<string | null> {
    const ask = this.#begin();
    await this.#requireOpenToStudy(id);
    return ask((solver) => solver.review(id, this.alone));
  }

  async deal(player: string, kind: DrillKind, rules: Rules): Promise<DrillSet | null> {
    const name = tidyName(player);
    const drills = await (kind === 'traps' ? this.#traps(rules) : this.#mistakes(name));
    return drills && { dealtAt: Date.now(), drills };
  }

  async pastGames(): Promise<PastGame[]> {
    const titleOf = await ruleTitles(this.#venue.storage.store);
    return (await this.#latestFinished()).map((game) => ({
      id: game.id,
      players: game.players.map(({ name }) => name),
      headline: headlineOf(game),
      rulesTitle: titleOf(game.rules),
      hinted: game.hinted,
      startedAt: game.startedAt,
    }));
  }

  async form(player: string): Promise<GameForm[] | null> {
    const ask = this.#begin();
    const ids = (await this.#latestFinished()).map(({ id }) => id);
    return ask((solver) => solver.form(ids, tidyName(player), this.alone));
  }

  async load(id: string): Promise<StoredGame> {
    await this.#requireOpenToStudy(id);
    const stored = await this.#venue.storage.store.loadGame(id);
    if (!stored) throw new Refusal(GONE);
    return stored;
  }

  /** Ends what was asked last, whether or not it has reached the solver. */
  leave(): void {
    this.#visit++;
    this.#thread.interrupt();
  }

  close(): void {
    this.leave();
    void this.#thread.stop();
  }

  /** One screen asks one thing at a time, so whoever asked before has moved on. */
  #begin(): Ask {
    this.leave();
    const visit = this.#visit;
    return async (question) => (visit === this.#visit ? this.#thread.ask(question) : null);
  }

  async #latestFinished(): Promise<GameSummary[]> {
    const { games } = await this.#venue.storage.store.history({});
    return games
      .filter(({ result }) => result && result.ending !== 'abandoned')
      .slice(0, PAST_GAMES_OFFERED);
  }

  async #requireOpenToStudy(id: string): Promise<void> {
    await this.#venue.flush();
    const summary = await this.#venue.storage.store.gameSummary(id);
    if (!summary) throw new Refusal(GONE);
    if (!isOpenToStudy(summary)) {
      throw new Refusal(
        'That game is not over, and studying it would give hints. Finish it first.',
      );
    }
  }

  #traps(rules: Rules): Promise<DrillView[] | null> {
    const seed = this.#venue.random(2 ** 31);
    return this.#begin()((solver) => solver.traps(rules, seed));
  }

  async #mistakes(name: string): Promise<DrillView[] | null> {
    const ask = this.#begin();
    const { store } = this.#venue.storage;
    const player = await findPlayerId(store, name);
    if (player === undefined) return [];

    const { games } = await store.history({ player, limit: GAMES_SEARCHED });
    const ids = games.filter(isOpenToStudy).map(({ id }) => id);
    const learnt = await this.drillBook.learnt(name);
    return ask((solver) => solver.mistakes(ids, name, learnt, this.alone));
  }
}

/** The solver's word on a real game in play would be a hint that leaves no mark. */
function isOpenToStudy({ practice, result }: GameSummary): boolean {
  return practice || result !== null;
}
