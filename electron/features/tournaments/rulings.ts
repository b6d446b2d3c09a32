// Brings stored games into line with what the organiser has ruled. It is safe to do again.
import { applyEvent, replay, type Timeline } from '../../core/game/timeline.ts';
import type { Store } from '../../database/store.ts';
import type { Ruling } from '../../core/tournament/tournament.ts';
import { addEvent } from '../tables/stored-games.ts';

/** An overruled game has its ending undone, so it stays in the history and counts for nothing. */
export async function applyRuling(store: Store, { game, counts }: Ruling): Promise<void> {
  let stored = await store.loadGame(game);
  if (!stored) return;
  const event = { type: counts === 'yes' ? 'redo' : 'undo' } as const;
  // A roll that was corrected after the end is one more step to take back.
  let timeline = replay(stored.game.setup, stored.events);
  while (isAtOdds(timeline, counts)) {
    stored = await addEvent(store, stored, event);
    timeline = applyEvent(timeline, event);
  }
}

function isAtOdds({ game: { phase }, undone }: Timeline, counts: Ruling['counts']): boolean {
  if (phase.kind !== 'over') return counts === 'yes' && undone.length > 0;
  if (counts === 'yes' || phase.ending === 'abandoned') return false;
  return counts === 'no' || phase.ending !== 'walkover';
}
