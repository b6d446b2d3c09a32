export const MAX_ENTRANTS = 512;
export const MAX_TABLES = 32;
export const MAX_HEAT_SIZE = 16;
/** The most matches that are listed at once: about 80 printed pages. */
export const MAX_SCHEDULE = 3000;
