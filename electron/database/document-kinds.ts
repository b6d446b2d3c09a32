/** The kind of a tournament's log, and of the document that the list shows. */
export const TOURNAMENT = 'tournament';
export const TOURNAMENT_BOXES = 'tournament-boxes';
