// What the host of a game on `shutbox serve` can do about one player.
import { shallowRef } from 'vue';
import type { InvitationView, MemberView } from '../../../electron/api/invitation-view.ts';
import { call } from '../../app/bridge.ts';
import { choose, type DialogOption } from '../../components/choose.ts';

type Act = DialogOption<() => Promise<void>>;

/** The pass to a guest's seat, while the host is showing it. */
export const seatOnOffer = shallowRef<{ member: string; token: string } | null>(null);

export function actsOn(view: InvitationView, member: MemberView): Act[] {
  // The position is the one on show now, so that a skip cannot land on the next player.
  const { stage, turn, position } = view;
  const { id, name, kind, standIn } = member;
  const isPlaying = stage === 'playing' && member.player !== null;
  const acts: (Act | false)[] = [
    turn?.member === id && {
      label: 'Skip this turn',
      detail: turn.skip === 'later' ? 'They play later in the round.' : 'The turn is forfeited.',
      value: () => call('invitation.skip', { position }),
    },
    isPlaying &&
      kind === 'phone' && {
        label: standIn ? 'Give the seat back' : 'Let a computer play',
        detail: standIn ? `${name} plays again.` : 'They can take the seat back at any time.',
        value: () => call('invitation.standIn', { member: id, computer: !standIn }),
      },
    stage === 'lobby' &&
      view.members[0]?.id !== id && {
        label: 'Move up',
        detail: 'One place earlier in the order of play.',
        value: () => call('invitation.moveUp', { member: id }),
      },
    !member.connected && {
      label: 'Show a code for their seat',
      detail: 'For a phone that has gone flat, or has forgotten the game.',
      value: async () => {
        const { token } = await call('invitation.seatPass', { member: id });
        seatOnOffer.value = { member: id, token };
      },
    },
    !member.isHost && {
      label: 'Remove',
      detail: isPlaying ? 'They leave the game, which goes on.' : 'They lose their seat.',
      value: () => call('invitation.remove', { member: id }),
    },
  ];
  return acts.filter((act) => act !== false);
}

export async function offerActs(view: InvitationView, member: MemberView): Promise<void> {
  const choices = actsOn(view, member);
  const act = await choose({ title: member.name, text: '', choices, noDefault: true });
  await act?.();
}
