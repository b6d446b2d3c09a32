import { isDeepStrictEqual } from 'node:util';
import { GUEST, nameKey, plainNameOf, type PlayerId } from '../../core/game/players.ts';
import { withScores } from '../../core/walk-up/board.ts';
import type { Night, Score } from '../../core/walk-up/night.ts';
import { recrown } from '../../core/walk-up/results.ts';
import type { GameSummary } from '../../database/queries.ts';
import type { Storage } from '../../database/storage.ts';

/** Games end and begin in bursts. */
const SETTLE_MS = 500;

interface Keeper {
  readonly stored: { readonly night: Night };
  change(change: (night: Night) => Night): Promise<void>;
}

/** Keeps the night true to games that are claimed, corrected or deleted in the records. Returns a function that stops it. */
export function followRecords(
  storage: Storage,
  keeper: Keeper,
  run: (work: Promise<void>) => void,
): () => void {
  let timer: NodeJS.Timeout | undefined;

  async function check(): Promise<void> {
    const { scores, lastGame, game: onTable } = keeper.stored.night;
    const games = new Set([...(lastGame ? [lastGame.id] : []), ...scores.map(({ game }) => game)]);
    if (onTable) games.delete(onTable.id);
    for (const id of games) {
      const summary = await storage.reader.gameSummary(id);
      const { night } = keeper.stored;
      if (corrected(night, id, summary) !== night) {
        await keeper.change((latest) => corrected(latest, id, summary));
      }
    }
  }

  const checkSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => run(check()), SETTLE_MS);
  };
  storage.on('records', checkSoon);
  // A power cut can fall between a change to the records and the same change to the board.
  checkSoon();
  return () => {
    storage.off('records', checkSoon);
    clearTimeout(timer);
  };
}

function corrected(night: Night, id: string, summary: GameSummary | null): Night {
  // A game that was set aside has no result, and its finished turns stand.
  if (summary && !summary.result) return night;
  const result = summary?.result?.winners.length ? summary.result : null;
  const winners = result?.winners ?? [];
  function recorded<Line extends Pick<Score, 'seat' | 'player' | 'score'>>(one: Line): Line[] {
    const score = result?.players[one.seat]?.total ?? null;
    return score === null ? [] : [{ ...one, score, player: one.player ?? claimantOf(summary) }];
  }

  const had = night.scores.filter(({ game }) => game === id);
  const has = had.flatMap(recorded);
  let next = isDeepStrictEqual(had, has) ? night : withScores(night, id, has, Date.now());
  if (night.news?.kind === 'result' && night.news.game === id) {
    const news = result && { ...night.news, scores: night.news.scores.flatMap(recorded), winners };
    if (!isDeepStrictEqual(news, night.news)) next = { ...next, news };
  }
  const present = winners
    .flatMap((seat) => summary?.players[seat] ?? [])
    .filter(({ deleted }) => !deleted);
  return recrown(
    next,
    id,
    present.map((player) => player.id),
  );
}

/** For a game that was played as a guest's go. */
function claimantOf(summary: GameSummary | null): PlayerId | null {
  const [player] = summary?.players ?? [];
  if (!player || player.deleted) return null;
  return nameKey(plainNameOf(player)) === nameKey(GUEST) ? null : player.id;
}
