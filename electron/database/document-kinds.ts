/** The kind of a tournament's log, and of the document that the list shows. */
export const TOURNAMENT = 'tournament';
export const TOURNAMENT_BOXES = 'tournament-boxes';
export const TOURNAMENT_PHONES = 'tournament-phones';
/** A season of weekly events: its name, its points and its tournaments. */
export const SEASON = 'season';
/** What an upgrade could not convert, and why. */
export const UNCONVERTED = 'unconverted';
/** What a repair did, until the user has read it. */
export const REPAIR = 'repair';
/** What a phone's token stands for. */
export const PASS = 'pass';
/** Who is in a game that is played from phones. */
export const INVITATION = 'invitation';
/** A past game of `shutbox serve`, under a number that counts up. */
export const SERVED_GAME = 'served-game';
