// A night is a date in the calendar, with no time or zone, so no change of the clocks moves it.

/** Such as "2027-01-14". Nights sort and compare as text. */
export type Night = string;

/** Until this hour by the local clock, it is still the night before. */
export const MORNING = 6;
const DAY_MS = 24 * 60 * 60 * 1000;

export function nightAt(time: number): Night {
  const local = new Date(time);
  const day = local.getDate() - (local.getHours() < MORNING ? 1 : 0);
  return nightOfUtc(Date.UTC(local.getFullYear(), local.getMonth(), day));
}

export function addDays(night: Night, days: number): Night {
  return nightOfUtc(Date.parse(night) + days * DAY_MS);
}

export function daysBetween(from: Night, to: Night): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** A week later, or as many weeks as it takes not to be in the past. */
export function weekAfter(night: Night, today: Night): Night {
  return addDays(night, 7 * Math.max(1, Math.ceil(daysBetween(night, today) / 7)));
}

/** The first of these that has not gone, or else the last. They must be in order. */
export function nextAmong(nights: readonly Night[], today: Night | null): Night | null {
  return nights.find((night) => night >= (today ?? night)) ?? nights.at(-1) ?? null;
}

interface Dated {
  readonly night: Night | null;
  readonly createdAt: number;
}

/** A tournament that has no date is taken to be for the night that it was set up on. */
export function dateOf({ night, createdAt }: Dated): Night {
  return night ?? nightAt(createdAt);
}

export function byDate(a: Dated, b: Dated): number {
  return daysBetween(dateOf(b), dateOf(a)) || a.createdAt - b.createdAt;
}

function nightOfUtc(time: number): Night {
  return new Date(time).toISOString().slice(0, 10);
}
