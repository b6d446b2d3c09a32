// Which box the home table should have, when the user has not said.
import type { BoxChoice } from '../../api/schemas.ts';
import type { LastBox } from '../../core/game/stored-game.ts';
import type { Box } from '../../devices/box.ts';
import type { PortAddress } from '../../devices/serial/port-address.ts';
import type { KnownBox } from './known-boxes.ts';

export interface RememberedBox {
  readonly id: string | null;
  readonly address: PortAddress;
}

/** A port that the user chose is kept. Otherwise only a known box is looked for. */
export function boxForGame(
  { source, id }: LastBox,
  current: Box,
  known: readonly KnownBox[],
): BoxChoice | RememberedBox {
  if (source === 'camera') return id === null ? { kind: 'none' } : { kind: source, camera: id };
  if (source !== 'box') return { kind: source };
  const own = known.find((box) => box.id === id);
  if (current.port && (current.port.wasChosen || !own || own.id === current.id))
    return current.choice;
  return own ?? known.find(({ atHome }) => atHome) ?? { kind: 'none' };
}
