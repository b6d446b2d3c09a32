// Dates and numbers as the user's system writes them. Formatters are slow to make, so each is made
// once, and the first screen does without this file.
import type { Money, Night } from '../../electron/api/tournament-view.ts';
import { formatScore, LOCALE } from './format.ts';

export function dateFormat(options: Intl.DateTimeFormatOptions): (at: number) => string {
  const formatter = new Intl.DateTimeFormat(LOCALE, options);
  return (at) => formatter.format(at);
}

export function numberFormat(options: Intl.NumberFormatOptions): (value: number) => string {
  const formatter = new Intl.NumberFormat(LOCALE, options);
  return (value) => formatter.format(value);
}

export const formatDay = dateFormat({ dateStyle: 'medium' });
export const formatTime = dateFormat({ timeStyle: 'short' });
export const formatSecond = dateFormat({ timeStyle: 'medium' });
export const formatMonth = dateFormat({ year: 'numeric', month: 'short' });
export const formatCount = numberFormat({});

// A night has no time, so it is read and written in one zone.
const shortNight = dateFormat({
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});

/** Such as "Thu 14 Jan". */
export function formatNight(night: Night): string {
  return shortNight(Date.parse(night));
}

export function formatMoney({ amount, currency, decimals }: Money): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return numberFormat({ style: 'currency', currency, ...digits })(amount / 10 ** decimals);
}

const percent = numberFormat({ style: 'percent' });
const tenths = numberFormat({ minimumFractionDigits: 1, maximumFractionDigits: 1 });

export function formatShare(part: number, whole: number): string {
  return whole > 0 ? percent(part / whole) : formatScore(null);
}

export function formatMean(mean: number | null): string {
  return mean === null ? formatScore(null) : tenths(mean);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}
