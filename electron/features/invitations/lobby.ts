// Who comes and goes, and the host's say in it.
import type { NewPass } from '../../api/invitation-calls.ts';
import type { PlayerId } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { ChosenRules } from '../../core/game/rules-title.ts';
import type { Invitation } from './invitation.ts';
import { requireRoomToPlay } from './limits.ts';
import { nextMemberId, requireMember, withGuest, withMember, withoutMember } from './members.ts';
import { leaving, makePlay } from './seat-play.ts';

export function join(invitation: Invitation, name: string): Promise<NewPass> {
  return invitation.inTurn(async () => {
    const { record, needs } = invitation;
    const next = withGuest(record, name);
    const [{ token }] = await Promise.all([
      needs.passes.issue('guest', record.id, nextMemberId(record)),
      invitation.save(next),
    ]);
    return { token };
  });
}

/** Their scores stay on the sheet. */
export function remove(invitation: Invitation, member: string, why: string): Promise<void> {
  return invitation.inTurn(async () => {
    const { record, live, venue, needs } = invitation;
    const next = withoutMember(record, member);
    const seat = record.game?.seats.indexOf(member) ?? -1;
    const play = live && leaving(live.referee.timeline.game, seat);
    if (play) await makePlay(venue.table, play);
    invitation.stopWaitingFor(member);
    await Promise.all([
      needs.passes.revoke({ subject: record.id, member }, why),
      invitation.save(next),
    ]);
  });
}

export function seatPass(invitation: Invitation, id: string): Promise<NewPass> {
  return invitation.inTurn(async () => {
    const { record, connected, needs } = invitation;
    const { kind, name, isHost } = requireMember(record, id);
    if (kind !== 'phone' || isHost) throw new Refusal(`${name} has no guest’s seat.`);
    if (connected.includes(id)) throw new Refusal(`${name}’s phone is connected.`);
    const { token } = await needs.passes.issue('guest', record.id, id);
    return { token };
  });
}

/** Resolves once the table has heard of it. */
export async function setStandIn(
  invitation: Invitation,
  id: string,
  standIn: boolean,
): Promise<void> {
  await invitation.change((record) => {
    const { kind, name } = requireMember(record, id);
    if (kind === 'computer') throw new Refusal(`${name} is a computer already.`);
    if (standIn) requireRoomToPlay(invitation);
    return withMember(record, id, { standIn });
  });
  await invitation.venue.table.recorder.flush();
}

export function settleClaim(
  invitation: Invitation,
  id: string,
  player: PlayerId | null,
): Promise<void> {
  return invitation.change((record) => {
    const claim = invitation.venue.claims(record.members).find(({ member }) => member === id);
    if (!claim)
      throw new Refusal('It is settled already who they are. Records can merge two players.');
    if (player === null) return withMember(record, id, { isNew: true });
    if (!claim.regulars.some((regular) => regular.id === player)) {
      throw new Refusal('That player no longer has this name.');
    }
    return withMember(record, id, { player });
  });
}

export function setRules(invitation: Invitation, rules: ChosenRules): Promise<void> {
  return invitation.change((record) => {
    if (invitation.isPlaying) throw new Refusal('The rules cannot change during a game.');
    return { ...record, rules };
  });
}

export function newLink(invitation: Invitation): Promise<void> {
  return invitation.inTurn(async () => {
    const { passes } = invitation.needs;
    const subject = invitation.record.id;
    await Promise.all([
      passes.revoke({ subject, role: 'invitee' }, 'This link has been replaced.'),
      passes.issue('invitee', subject),
    ]);
    invitation.refresh();
  });
}
