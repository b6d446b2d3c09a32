import type {
  HostView,
  InvitationView,
  MemberView,
} from '../../../electron/api/invitation-view.ts';

/** What each screen of a game is given. */
export interface ScreenProps {
  view: InvitationView;
  /** Missing for someone who only watches. */
  me?: MemberView;
  /** Only for the host. */
  host?: HostView;
}
