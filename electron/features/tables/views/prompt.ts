// The one large sentence that says what happens next.
import type { BoxView, Prompt } from '../../../api/table-view.ts';
import { sumDice } from '../../../core/game/dice.ts';
import { playerAt, type Game, type RollOffPhase, type TurnPhase } from '../../../core/game/game.ts';
import {
  countTiles,
  fullBox,
  listTiles,
  MAX_TILE,
  sumTiles,
  type Tiles,
} from '../../../core/game/tiles.ts';
import { joinWords, nameTiles } from '../../../core/game/words.ts';
import { mayHaveSleptThroughRoll } from '../../../core/referee/missed-rolls.ts';
import { diceForNextRoll } from '../../../core/referee/rolls.ts';
import { computerIsUp, type Fix, type Referee } from '../../../core/referee/state.ts';
import type { Verdict } from '../../../core/referee/verdict.ts';
import type { Sitting } from '../game-in-play.ts';
import { resultView } from './result.ts';
import { describeTurn } from './turn-words.ts';
import { fixWords, targetWords, warningPrompt } from './warning-words.ts';

const ROLLED_WHILE_OFF = 'If there was a roll while the box was off, press D and type it.';

export function promptFor(sitting: Sitting, verdict: Verdict | null, box: BoxView): Prompt {
  const { referee, latest } = sitting;
  const { game } = referee.timeline;
  const { phase } = game;
  if (phase.kind === 'over') {
    const { headline, detail } = resultView(game, phase);
    const [winner, other] = phase.winners.map((player) => playerAt(game, player).name);
    return { kind: 'over', text: headline, subject: other ? undefined : winner, detail };
  }
  const { name } = playerAt(game, phase.player);
  if (referee.paused) {
    return {
      kind: 'paused',
      text: 'Paused',
      detail: `Nothing counts until you resume. ${name} is up.`,
    };
  }
  if (computerIsUp(game)) {
    // Its tiles stay on show until the computer rolls, so the last turn keeps the headline.
    const ended = justFinished(game).replace(/\.$/, '');
    if (ended) return { kind: 'computer', text: ended, detail: `${name} is next.` };
    const roll = phase.kind === 'turn' && phase.dice;
    const text = roll ? `${name} rolled ${sumDice(roll)}` : `${name} is playing`;
    return { kind: 'computer', text, detail: '' };
  }
  if (!referee.contact) {
    return { kind: 'offline', text: 'Waiting for the box', detail: box.trouble ?? 'Connecting…' };
  }
  if (referee.warning) {
    const prompt = warningPrompt(referee, referee.warning);
    const mayBeInnocent = referee.warning.raise && mayHaveSleptThroughRoll(referee);
    return mayBeInnocent ? { ...prompt, detail: ROLLED_WHILE_OFF } : prompt;
  }
  if (referee.tray === 'moving')
    return { kind: 'rolling', text: `${name} is rolling…`, detail: '' };
  if (phase.kind === 'roll-off') return rollOffPrompt(game, phase);

  const prompt = turnPrompt(referee, phase, verdict);
  const spare = spareTilesDown(referee);
  if (spare && prompt.kind === 'flip') {
    const detail = `These rules use tiles 1 to ${game.rules.tiles}, so shutting ${nameTiles(spare)} does nothing.`;
    return { ...prompt, detail };
  }
  // A quick flip ends the warning about a void roll before anyone has read it.
  if (latest?.event.type !== 'void') return prompt;
  return { ...prompt, detail: `The roll of ${latest.event.dice.join(' + ')} did not count.` };
}

/** The tiles that the box has and the rules don't, and that are down. */
function spareTilesDown({ contact, switches, timeline }: Referee): Tiles {
  const onBox = fullBox(Math.min(contact?.tileCount ?? 0, MAX_TILE));
  return onBox & ~fullBox(timeline.game.rules.tiles) & ~switches;
}

function rollOffPrompt(game: Game, { player, thrown }: RollOffPhase): Prompt {
  const soFar = thrown.slice(-6).map((one) => `${playerAt(game, one.player).name} ${one.die}`);
  return {
    kind: 'roll',
    text: `${playerAt(game, player).name} to roll one die`,
    detail: `The highest goes first.${soFar.length > 0 ? ` So far: ${soFar.join(', ')}.` : ''}`,
  };
}

function turnPrompt(referee: Referee, turn: TurnPhase, verdict: Verdict | null): Prompt {
  const { game } = referee.timeline;
  if (verdict?.kind === 'handover') return handoverPrompt(game, turn, verdict);
  if (verdict?.kind === 'partial') return flipPrompt(game, turn, verdict.flipped);

  const { name } = playerAt(game, turn.player);
  if (referee.oneMoreToEnter) {
    const detail = 'Another roll went by unseen. Enter it if it should count.';
    return { kind: 'roll', text: `${name} to roll`, subject: name, detail };
  }
  const due = diceForNextRoll(referee);
  const dice = due.length > 1 ? ' one die or two' : due[0] === 1 ? ' one die' : '';
  const detail =
    verdict?.kind === 'whole' ? `${moveWords(verdict.move)}.` : passTheDice(game, turn);
  return {
    kind: 'roll',
    text: `${game.playOff > 0 && turn.rolls === 0 ? 'Play-off: ' : ''}${name} to roll${dice}`,
    subject: name,
    detail,
  };
}

function moveWords(move: Tiles): string {
  const tiles = joinWords(listTiles(move).reverse());
  return countTiles(move) === 1 ? `The ${tiles} is shut` : `${tiles} are shut`;
}

function flipPrompt(game: Game, turn: TurnPhase, flipped: Tiles): Prompt {
  const dice = turn.dice ?? [0];
  const more = flipped ? `: ${sumDice(dice) - sumTiles(flipped)} more` : '';
  return {
    kind: 'flip',
    text: `Shut ${targetWords(game, turn)}${more}`,
    detail: `${playerAt(game, turn.player).name} rolled ${dice.join(' + ')}.`,
  };
}

function handoverPrompt(game: Game, turn: TurnPhase, fix: Fix): Prompt {
  const { name } = playerAt(game, turn.player);
  const before = justFinished(game);
  if (!before || fix.shut) {
    return {
      kind: 'handover',
      text: `${name}: ${fixWords(fix)}`,
      detail: before || 'Play goes on as soon as the tiles match the screen.',
    };
  }
  const alone = game.turns.at(-1)?.player === turn.player;
  return {
    kind: 'handover',
    text: `${before} Raise the tiles${alone ? '' : ` for ${name}`}`,
    detail: `${name}: ${fixWords(fix)}.${alone ? '' : ` Pass the dice to ${name}.`}`,
  };
}

function passTheDice(game: Game, turn: TurnPhase): string {
  const before = justFinished(game);
  if (!before || game.turns.at(-1)?.player === turn.player) return before;
  return `${before} Pass the dice to ${playerAt(game, turn.player).name}.`;
}

/** How the last turn ended, until the next one is under way. */
function justFinished(game: Game): string {
  const last = game.turns.findLast(({ ending }) => ending !== 'credited');
  const fresh = game.phase.kind === 'turn' && game.phase.rolls === 0;
  if (!last || !fresh) return '';
  return `${describeTurn(game, last)}.${last.playOff < game.playOff ? ' A tie!' : ''}`;
}
