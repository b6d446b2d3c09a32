// The parts of a table's view that a phone may see: no port, no camera and no advice.
import type { PresetView } from '../../api/invitation-calls.ts';
import type { InvitationView, TurnView } from '../../api/invitation-view.ts';
import type { BoardView, Prompt, TableView } from '../../api/table-view.ts';
import { howToPlay, PRESET_WORDS, WRONG_FLIP } from '../../core/game/how-to-play.ts';
import type { NameOf } from '../../core/game/players.ts';
import { rulesTitle, type ChosenRules } from '../../core/game/rules-title.ts';
import { PRESET_NAMES, type PresetName } from '../../core/game/rules.ts';
import { fullBox, listTiles } from '../../core/game/tiles.ts';
import { legalChoices } from '../../core/solver/computer.ts';
import type { GameInPlay } from '../tables/game-in-play.ts';
import { newsFor } from '../tables/views/prompt.ts';
import { canBePutOff, positionKey } from './seat-play.ts';

export type GameParts = Pick<
  InvitationView,
  'position' | 'turn' | 'tiles' | 'dice' | 'prompt' | 'sheet' | 'result'
>;

export const NO_GAME: GameParts = {
  position: 'lobby',
  turn: null,
  tiles: null,
  dice: null,
  prompt: null,
  sheet: null,
  result: null,
};

/** The details of the other kinds are for the scorer, and can name devices. */
const PUBLIC_DETAILS: readonly Prompt['kind'][] = ['phone', 'computer', 'roll', 'flip', 'over'];

/** Nobody can slip on a phone, so these two differ there in other things. */
const WITHOUT_SLIPS: Partial<Record<PresetName, Pick<PresetView, 'gist' | 'summary'>>> = {
  standard: { gist: 'One turn each', summary: 'One turn each, and the lowest score wins.' },
  traditional: {
    gist: 'Roll to start',
    summary: 'Roll to start, and throw two dice until the open tiles add up to 6 or less.',
  },
};

export function presetViews(): PresetView[] {
  return PRESET_NAMES.map((id) => ({ id, ...PRESET_WORDS[id], ...WITHOUT_SLIPS[id] }));
}

export function rulesView(chosen: ChosenRules): InvitationView['rules'] {
  const { id, rules } = chosen;
  const passages = howToPlay(rules).map((passage) =>
    passage.title === WRONG_FLIP
      ? {
          ...passage,
          text: 'On a phone, a tile that fits no move stays up, and costs you nothing.',
        }
      : passage,
  );
  return { id, title: rulesTitle(chosen), teams: rules.teams, howToPlay: passages };
}

/** `seats` has the member in each. */
export function gameParts(
  shown: GameInPlay,
  { game, board }: TableView,
  seats: readonly string[],
  nameOf: NameOf,
): GameParts {
  if (!game || !board) return NO_GAME;
  return {
    position: positionKey(shown),
    turn: turnView(shown, seats, nameOf),
    tiles: board.tiles,
    dice: board.dice,
    prompt: publicPrompt(board),
    sheet: game.sheet,
    result: game.result,
  };
}

function publicPrompt({ prompt }: BoardView): Prompt {
  if (PUBLIC_DETAILS.includes(prompt.kind)) return prompt;
  const text = prompt.kind === 'offline' ? 'Waiting for the box' : prompt.text;
  return { kind: prompt.kind, text, detail: '' };
}

function turnView(
  { referee }: GameInPlay,
  seats: readonly string[],
  nameOf: NameOf,
): TurnView | null {
  const { game } = referee.timeline;
  const { phase, rules } = game;
  if (phase.kind === 'over') return null;
  const choices = legalChoices(game);
  return {
    member: seats[phase.player] ?? null,
    onPhone: referee.playedBy[phase.player] === 'phone' && !referee.paused,
    news: newsFor(game, nameOf),
    open: listTiles(phase.kind === 'turn' ? phase.open : fullBox(rules.tiles)),
    diceDue: choices.flatMap((choice) => (choice.kind === 'dice' ? choice.count : [])),
    moves: choices.flatMap((choice) => (choice.kind === 'move' ? [listTiles(choice.tiles)] : [])),
    skip: canBePutOff(game) ? 'later' : 'forfeit',
  };
}
