import type { Lamp } from '../../../../firmware-protocol/app-frames.ts';
import { NO_TILES, type Tiles } from '../../../core/game/tiles.ts';
import { isWatching, type Referee } from '../../../core/referee/state.ts';
import { currentVerdict } from '../../../core/referee/verdict.ts';

/** What the box's own lamp should show, and the tiles to fix. */
export function lampFor(referee: Referee | undefined): [Lamp, Tiles] {
  if (!referee) return ['idle', NO_TILES];
  const { phase } = referee.timeline.game;
  if (phase.kind === 'over') return [phase.winners.length > 0 ? 'win' : 'idle', NO_TILES];
  if (!isWatching(referee)) return ['idle', NO_TILES];
  if (referee.warning) return ['warn', referee.warning.raise | referee.warning.shut];

  const verdict = currentVerdict(referee);
  if (verdict?.kind === 'handover') return ['flip', verdict.raise | verdict.shut];
  return [verdict?.kind === 'partial' ? 'flip' : 'roll', NO_TILES];
}
