// A careless pair of hands for the simulated box. Every slip is put right, so it changes no score.
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { SimulatedBox } from '../../../firmware-protocol/simulated-box.ts';
import { rollDice, type Random } from '../../core/game/dice.ts';
import type { TurnPhase } from '../../core/game/game.ts';
import { legalMoves, usualDiceCount } from '../../core/game/moves.ts';
import type { Rules } from '../../core/game/rules.ts';
import { fullBox, isSubset, listTiles, tileBit, type Tiles } from '../../core/game/tiles.ts';
import { diceForNextRoll } from '../../core/referee/rolls.ts';
import { openOnBox } from '../../core/referee/state.ts';
import { currentVerdict } from '../../core/referee/verdict.ts';
import type { Table } from '../../features/tables/table.ts';

/** One move in this many begins with a slip. */
const SLIP_ODDS = 3;

export async function playItself(
  table: Table,
  random: Random,
  paceMs: number,
  signal: AbortSignal,
): Promise<void> {
  const box = table.box.simulator?.box;
  const pause = async (): Promise<void> => {
    await (paceMs > 0 ? setTimeout(paceMs) : setImmediate());
    await table.recorder.flush();
  };

  while (box && !signal.aborted) {
    await pause();
    if (!table.live || !table.playing) return;
    const { referee } = table.live;
    const { rules, phase } = referee.timeline.game;
    const verdict = currentVerdict(referee);
    if (!referee.contact) continue;

    if (verdict?.kind === 'handover') {
      table.lineUp();
    } else if (verdict?.kind === 'partial' && phase.kind === 'turn') {
      if (random(SLIP_ODDS) === 0) await slip(box, rules, phase, random, pause);
      for (const tile of listTiles(chooseMove(rules, phase)).reverse()) box.flip(tile);
    } else {
      box.roll(rollDice(usualDiceCount(diceForNextRoll(referee), openOnBox(referee)), random));
    }
  }
}

function movesFor(rules: Rules, { open, dice }: TurnPhase): Tiles[] {
  return dice ? legalMoves(rules, open, dice) : [];
}

function chooseMove(rules: Rules, turn: TurnPhase): Tiles {
  return movesFor(rules, turn)[0] ?? 0;
}

/** Flips a tile that fits no move, raises a played one, or rolls too soon. */
async function slip(
  box: SimulatedBox,
  rules: Rules,
  turn: TurnPhase,
  random: Random,
  pause: () => Promise<void>,
): Promise<void> {
  const moves = movesFor(rules, turn);
  const wrong = listTiles(fullBox(rules.tiles)).filter(
    (tile) => !moves.some((move) => isSubset(tileBit(tile), move)),
  );
  const tile = wrong[random(wrong.length + 2)];
  if (tile === undefined) {
    box.roll(rollDice(2, random));
    await pause();
    return;
  }
  box.flip(tile);
  // Under touch-move a slow disk or a slow pace could turn the slip into a foul.
  if (rules.misflip === 'warn') await pause();
  box.flip(tile);
}
