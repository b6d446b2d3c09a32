// A form tells whether two names are one as it is typed in.
export { nameKey } from '../core/game/players.ts';
