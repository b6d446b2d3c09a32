// The scorer types the rolls that the referee missed. The moves between them are read off the box.
import type { Dice } from '../game/dice.ts';
import type { Game } from '../game/game.ts';
import { legalMoves } from '../game/moves.ts';
import { applyPlay, diceDue, type Play } from '../game/play.ts';
import { Refusal } from '../game/refusal.ts';
import { isSubset, type Tiles } from '../game/tiles.ts';
import { lastTurn, listTurns } from '../game/turn-list.ts';
import type { Judging } from './judging.ts';
import { openOnBox, type Referee } from './state.ts';

/** One way that play could have gone. */
interface Candidate {
  readonly game: Game;
  readonly plays: readonly Play[];
}

/** Beyond this the rolls span so many turns that the box can tell nothing about them. */
const MAX_CANDIDATES = 2000;

const OTHER_WAYS = "Type the turn's score, take the tiles as they stand, or have them put back.";

export function enterMissedRoll(
  judging: Judging,
  missed: NonNullable<Referee['missed']>,
  dice: Dice,
): void {
  const entered = [...missed.entered, dice];
  if (entered.length === missed.count) {
    settleMissedRolls(judging, entered);
    return;
  }
  const onBox = openOnBox(judging.referee);
  const candidates = candidatesOf(judging.referee, entered);
  if (candidates.length === 0) throw rollsDoNotFit(entered);

  // If the latest roll has not been played, it is as good as a new one: typed, or thrown again.
  const onlyLatestIsLeft = entered.length === missed.count - 1;
  if (onlyLatestIsLeft && candidates.some(({ game }) => showsWholeMove(game, onBox))) {
    settleMissedRolls(judging, entered);
    judging.update({ oneMoreToEnter: true });
  } else {
    judging.update({ missed: { ...missed, entered } });
  }
}

export function settleMissedRolls(judging: Judging, entered: readonly Dice[]): void {
  const fitting = candidatesThatFit(
    candidatesOf(judging.referee, entered),
    openOnBox(judging.referee),
  );
  const [candidate] = fitting;
  if (!candidate) throw rollsDoNotFit(entered);
  if (fitting.some((other) => scoresOf(other) !== scoresOf(candidate))) {
    throw new Refusal(`The tiles cannot tell what the last turn scored. ${OTHER_WAYS}`);
  }
  judging.record({ type: 'settled' });
  judging.announce(null);
  for (const play of candidate.plays) judging.record(play);
  judging.update({ clockFrom: judging.now });
}

/** A box that has lost its power has counted no roll since, and knows of none made meanwhile. */
export function mayHaveSleptThroughRoll({ seen, contact, timeline: { game } }: Referee): boolean {
  const begun = game.phase.kind === 'turn' && game.phase.rolls > 0;
  return begun && seen?.roll === 0 && contact?.hasTray === true;
}

export function explainsTiles(referee: Referee, dice: Dice): boolean {
  return candidatesThatFit(candidatesOf(referee, [dice]), openOnBox(referee)).length > 0;
}

function rollsDoNotFit(entered: readonly Dice[]): Refusal {
  const rolls = entered.map((roll) => roll.join(' + ')).join(', then ');
  return new Refusal(
    `Rolling ${rolls} does not lead to the tiles as they stand. Start again, to retype them or settle it another way.`,
  );
}

function showsWholeMove({ rules, phase }: Game, onBox: Tiles): boolean {
  if (phase.kind !== 'turn' || !phase.dice) return false;
  return legalMoves(rules, phase.open, phase.dice).some((move) => (phase.open & ~move) === onBox);
}

function candidatesOf({ timeline: { game } }: Referee, rolls: readonly Dice[]): Candidate[] {
  return rolls.reduce(continueWith, [{ game, plays: [] }]);
}

function continueWith(candidates: readonly Candidate[], dice: Dice): Candidate[] {
  const distinct = new Map<string, Candidate>();
  for (const candidate of candidates.flatMap(everyMove)) {
    if (!diceDue(candidate.game).includes(dice.length)) continue;
    const { phase, turns } = candidate.game;
    const key = `${scoresOf(candidate)}/${phase.kind === 'turn' ? phase.open : turns.length}`;
    if (!distinct.has(key)) distinct.set(key, extend(candidate, { type: 'roll', dice }));
  }
  if (distinct.size > MAX_CANDIDATES) throw new Refusal(`Too much was missed. ${OTHER_WAYS}`);
  return [...distinct.values()];
}

function everyMove(candidate: Candidate): Candidate[] {
  const { rules, phase } = candidate.game;
  if (phase.kind !== 'turn' || !phase.dice) return [candidate];
  const moves = legalMoves(rules, phase.open, phase.dice);
  return moves.map((tiles) => extend(candidate, { type: 'move', tiles }));
}

function extend({ game, plays }: Candidate, play: Play): Candidate {
  return { game: applyPlay(game, play), plays: [...plays, play] };
}

function candidatesThatFit(candidates: readonly Candidate[], onBox: Tiles): Candidate[] {
  const asLeft = candidates.filter(({ game: { rules, phase, turns } }) => {
    if (phase.kind === 'roll-off') return true;
    if (phase.kind === 'over' || !phase.dice) return lastTurn(turns)?.open === onBox;
    const flipped = phase.open & ~onBox;
    const moves = legalMoves(rules, phase.open, phase.dice);
    return isSubset(onBox, phase.open) && moves.some((move) => isSubset(flipped, move));
  });
  if (asLeft.length > 0) return asLeft;
  // The last roll may have ended a turn, and the tiles have since been raised for the next.
  return candidates.filter(({ game: { phase } }) => phase.kind === 'turn' && phase.open === onBox);
}

function scoresOf({ game }: Candidate): string {
  return listTurns(game.turns)
    .map(({ score }) => score)
    .join();
}
