// The views for phones that follow from the draw alone. They are made in the engine's thread.
import { LISTS, type EventHeading, type ListKind } from '../../../../api/entrant-view.ts';
import type { Tournament } from '../../../../core/tournament/state.ts';
import type { SeasonView, TournamentView } from '../../../../core/tournament/views/types.ts';
import { currentRound, pagesOf } from './lists.ts';
import { outlookOf } from './outlook.ts';
import { Survey } from './survey.ts';

/** For one state of the draw. */
export class DrawViews {
  readonly #survey: Survey;
  readonly #lists = new Map<ListKind, ReturnType<typeof pagesOf>>();

  constructor(state: Tournament, view: TournamentView) {
    this.#survey = new Survey(state, view);
  }

  /** `part` is the end of a `watch:` topic, as a phone wrote it. Null if there is no such view. */
  viewOf(part: string, season: SeasonView | null = null): object | null {
    if (part === 'heading') return headingOf(this.#survey.view, season);
    const [, entrant] = /^outlook:(\d+)$/.exec(part) ?? [];
    if (entrant) return outlookOf(this.#survey, Number(entrant));
    const [, kind, page] = /^page:(\w+):(-1|\d+)$/.exec(part) ?? [];
    const list = LISTS.find((one) => one === kind);
    if (!list) return null;
    // A season's table changes without the draw, so its pages are not kept.
    if (list === 'standings') return pagesOf(this.#survey, list, season)(Number(page));
    const pages = this.#lists.get(list) ?? pagesOf(this.#survey, list, null);
    this.#lists.set(list, pages);
    return pages(Number(page));
  }
}

function headingOf(view: TournamentView, season: SeasonView | null): EventHeading {
  const { settings, phase, field, swissRounds, board, league } = view;
  const round = currentRound(view);
  const of = swissRounds > 0 && round?.section === 'league' ? ` of ${swissRounds}` : '';
  return {
    name: settings.name,
    format: settings.format.kind,
    pairs: settings.pairs,
    phase,
    field,
    stage: round ? round.heading + of : '',
    nextNight: league?.playing === false ? (league.fixtures[0]?.night ?? null) : null,
    board,
    entered: view.entrants.length,
    tables: view.tables.length,
    hasStandings: view.standings.length > 0 || season !== null,
    champion: view.champion?.name ?? null,
  };
}
