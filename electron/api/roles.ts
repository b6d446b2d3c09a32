// Who can make a request. A window is given its role, and a phone has that of its pass.

export const PASS_ROLES = [
  /** Has the link to an invitation. */
  'invitee',
  /** Has joined an invitation, to play or to watch. */
  'guest',
  /** Started a game on `shutbox serve`. */
  'host',
  /** Has the link to a tournament. */
  'follower',
  /** A phone's own pass in a tournament, whether or not it has found a name. */
  'entrant',
  /** Has scanned the code on a tournament's table. */
  'scorer',
  /** Has the link to the walk-up queue. */
  'passer-by',
  /** Has a place in that queue. */
  'queuer',
] as const;
export type PassRole = (typeof PASS_ROLES)[number];

export const ROLES = [
  /** The main window. */
  'organiser',
  /** The TV, or a page being printed. */
  'display',
  /** A browser with no pass, in the app. */
  'stranger',
  /** A browser with no pass, on `shutbox serve`. */
  'visitor',
  ...PASS_ROLES,
] as const;
export type Role = (typeof ROLES)[number];

/** An unguessable token that stands for a role within one subject. */
export interface Pass<R extends PassRole = PassRole> {
  readonly token: string;
  readonly role: R;
  /** The id of the invitation, the tournament or the queue. */
  readonly subject: string;
  /** Which seat, entrant, table or place within the subject. Empty for a link that all share. */
  readonly member: string;
}

/** A role, with its pass if it has one. */
export type Identity<R extends Role = Role> = R extends PassRole
  ? { readonly role: R; readonly pass: Pass<R> }
  : { readonly role: R; readonly pass?: undefined };

export type WindowRole = 'organiser' | 'display';

export function isWindow(role: Role): role is WindowRole {
  return role === 'organiser' || role === 'display';
}
