export const MAX_ENTRANTS = 512;
export const MAX_TABLES = 32;
export const MAX_HEAT_SIZE = 16;
/** The most matches that are listed at once: about 80 printed pages. */
export const MAX_SCHEDULE = 3000;
/** So that a board's goes can always be listed. */
export const MAX_GOES = MAX_SCHEDULE;
export const MAX_WEEKS = 104;
/** The tie-breaks that go by the strength of the opponents, which a league may not use. */
export const OF_OPPONENTS: readonly string[] = ['buchholz', 'sonneborn-berger'];
