import type { GameEvent } from '../game/events.ts';
import type { Change } from '../game/timeline.ts';
import { afterEvent } from './after-event.ts';
import type { Referee, Warning } from './state.ts';
import { sameWarning, warningDue } from './warning.ts';

/** Something that the referee says, in the order that it happened. */
export type Announcement =
  | ({ readonly type: 'event' } & Change)
  | { readonly type: 'warning'; readonly warning: Warning }
  | { readonly type: 'cleared' };

/** The referee's answer to one input, while it is being worked out. */
export class Judging {
  referee: Referee;
  readonly announcements: Announcement[] = [];
  readonly now: number;

  constructor(referee: Referee, now: number) {
    this.referee = referee;
    this.now = now;
  }

  update(change: Partial<Referee>): void {
    this.referee = { ...this.referee, ...change };
  }

  record(event: GameEvent): void {
    const before = this.referee.timeline;
    this.referee = afterEvent(this.referee, event);
    this.announcements.push({ type: 'event', event, before, after: this.referee.timeline });
  }

  /** Brings the warning in force up to date, and announces it if it has changed. */
  review(): void {
    const due = warningDue(this.referee);
    if (!sameWarning(due, this.referee.warning)) this.announce(due);
  }

  announce(warning: Warning | null): void {
    this.update({ warning });
    this.announcements.push(warning ? { type: 'warning', warning } : { type: 'cleared' });
  }
}
