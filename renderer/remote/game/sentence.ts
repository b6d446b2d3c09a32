// The one large sentence, for the player whose turn it is. Everyone else is shown the host's.
import type { InvitationView, MemberView } from '../../../electron/api/invitation-view.ts';
import type { Prompt } from '../../../electron/api/table-view.ts';
import { isWhole, sum } from './choosing.ts';

export type Sentence = Pick<Prompt, 'text' | 'detail'>;

export interface Choice {
  readonly moves: readonly (readonly number[])[];
  readonly dice: readonly number[];
  readonly down: readonly number[];
  /** The tile that was tapped last, if no move has it. */
  readonly refused: number | null;
  readonly news?: string;
}

export function listed(words: readonly (string | number)[], last: 'and' | 'or' = 'and'): string {
  return new Intl.ListFormat('en-GB', {
    type: last === 'or' ? 'disjunction' : 'conjunction',
  }).format(words.map(String));
}

export function moveSentence({ moves, dice, down, refused, news }: Choice): Sentence {
  const total = sum(dice);
  const rolled = `You rolled ${dice.join(' + ')}.`;
  const refusal = refused === null ? '' : `You cannot shut the ${refused} with this roll.`;
  if (isWhole(moves, down)) {
    const tiles = down.toSorted((a, b) => b - a);
    return {
      text: `Shut ${tiles.length === 1 ? 'the ' : ''}${listed(tiles)}?`,
      detail: refusal || 'Tap a tile to change your mind.',
    };
  }
  // In Jackpot, either die can be played by itself.
  const text = moves.every((move) => sum(move) === total)
    ? `Make ${total}${down.length > 0 ? `: ${total - sum(down)} more` : ''}`
    : `Shut the ${listed(
        moves.flat().sort((a, b) => a - b),
        'or',
      )}`;
  return { text, detail: refusal || `${rolled} ${news || 'Tap the tiles to shut.'}` };
}

/** For a phone that cannot play now, though the turn may be its own. */
export function watchingSentence(
  { prompt, turn }: Pick<InvitationView, 'prompt' | 'turn'>,
  me: MemberView | undefined,
): Sentence | null {
  if (!me || turn?.member !== me.id || prompt?.kind !== 'computer') return prompt;
  const detail = me.standIn
    ? 'A computer is playing for you.'
    : 'Your time ran out, so a computer finishes this turn.';
  return { text: prompt.text, detail };
}
