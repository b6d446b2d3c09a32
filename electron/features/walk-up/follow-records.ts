import { isDeepStrictEqual } from 'node:util';
import { GUEST, nameKey, plainNameOf, type PlayerId } from '../../core/game/players.ts';
import { withScores } from '../../core/walk-up/board.ts';
import type { Night } from '../../core/walk-up/night.ts';
import type { GameSummary } from '../../database/queries.ts';
import type { Storage } from '../../database/storage.ts';

/** Games end and begin in bursts. */
const SETTLE_MS = 500;

interface Keeper {
  readonly stored: { readonly night: Night };
  change(change: (night: Night) => Night): Promise<void>;
}

/** Keeps the board true to games that are claimed, corrected or deleted in the records. Returns a function that stops it. */
export function followRecords(
  storage: Storage,
  keeper: Keeper,
  run: (work: Promise<void>) => void,
): () => void {
  let timer: NodeJS.Timeout | undefined;

  async function check(): Promise<void> {
    const { scores, game: onTable } = keeper.stored.night;
    const games = new Set(scores.flatMap(({ game }) => (game === onTable?.id ? [] : game)));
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
  const had = night.scores.filter(({ game }) => game === id);
  const has = had.flatMap((one) => {
    const score = result?.players[one.seat]?.total ?? null;
    return score === null ? [] : { ...one, score, player: one.player ?? claimantOf(summary) };
  });
  const isSame = isDeepStrictEqual(had, has);
  return isSame ? night : withScores(night, id, has, Date.now());
}

/** For a game that was played as a guest's go. */
function claimantOf(summary: GameSummary | null): PlayerId | null {
  const [player] = summary?.players ?? [];
  if (!player || player.deleted) return null;
  return nameKey(plainNameOf(player)) === nameKey(GUEST) ? null : player.id;
}
