// An evening runs past midnight, so here the day turns in the morning, local time.
import { MORNING } from '../core/tournament/nights.ts';

export function eveningOf(time: number): { start: number; end: number } {
  const date = new Date(time);
  const day = date.getDate() - (date.getHours() < MORNING ? 1 : 0);
  const morning = (dayOfMonth: number): number =>
    new Date(date.getFullYear(), date.getMonth(), dayOfMonth, MORNING).getTime();
  return { start: morning(day), end: morning(day + 1) };
}

/** The month of the evening, such as 202703. */
export function monthOf(time: number): number {
  const start = new Date(eveningOf(time).start);
  return start.getFullYear() * 100 + start.getMonth() + 1;
}
