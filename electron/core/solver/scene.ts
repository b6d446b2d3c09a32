// Who plays in the positions of the lesson and the traps.
export const YOU = { name: 'You' };
export const RIVAL = { name: 'Rival' };
