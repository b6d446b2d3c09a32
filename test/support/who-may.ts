// Who may do what, written out apart from the contract, so that opening anything takes two edits.

const EVERYONE =
  'organiser display stranger visitor invitee guest host follower entrant scorer passer-by queuer';

/** A request that is not here is the organiser's alone. */
export const MAY_CALL = {
  'topics.subscribe': EVERYONE,
  'topics.unsubscribe': EVERYONE,
  'window.fillScreen': 'organiser display',
  'window.logFault': 'organiser display',
  'records.leaderboard': 'organiser display',

  'invitation.presets': 'visitor host',
  'invitation.create': 'visitor',
  'invitation.join': 'invitee',
  'invitation.time': 'organiser invitee guest host',
  'invitation.roll': 'guest host',
  'invitation.move': 'guest host',
  'invitation.takeSeatBack': 'guest host',
  'invitation.leave': 'guest',
  'invitation.rematch': 'organiser guest host',
  'invitation.addComputer': 'organiser host',
  'invitation.moveUp': 'organiser host',
  'invitation.remove': 'organiser host',
  'invitation.seatPass': 'organiser host',
  'invitation.skip': 'organiser host',
  'invitation.standIn': 'organiser host',
  'invitation.setClock': 'organiser host',
  'invitation.newLink': 'organiser host',
  'invitation.backToLobby': 'organiser host',
  'invitation.close': 'organiser host',
  'invitation.setPreset': 'host',
  'invitation.start': 'host',

  'tournament.schedule': 'organiser display',

  'entrant.join': 'follower scorer',
  'entrant.find': 'entrant',
  'entrant.pick': 'entrant',
  'entrant.forget': 'entrant',
  'entrant.takeOver': 'entrant',
  'entrant.signUp': 'entrant',
  'entrant.score': 'entrant',
  'entrant.confirm': 'entrant',
  'entrant.takeBack': 'entrant',

  'queue.enter': 'passer-by',
  'queue.me': 'queuer',
  'queue.join': 'queuer',
  'queue.leave': 'queuer',
  'queue.claim': 'queuer',
};

/**
 * Besides `network`, which all may read. The organiser reads everything. A pass is for the subject
 * OURS and the member ME, and a closing colon stands for any ending.
 */
export const MAY_READ = {
  display: [
    'storage',
    'settings',
    'records',
    'walk-up',
    'walk-up-box',
    'hosting:home',
    'invitation:',
    'table:',
    'draw:',
    'phones:',
  ],
  stranger: [],
  visitor: [],

  invitee: ['invitation:OURS'],
  guest: ['invitation:OURS'],
  host: ['invitation:OURS', 'hosting:OURS'],

  follower: [],
  entrant: ['watch:OURS:', 'entrant:OURS:ME'],
  scorer: [],

  'passer-by': ['walk-up'],
  queuer: ['walk-up'],
};

export function mayCall(role, name) {
  return (MAY_CALL[name] ?? 'organiser').split(' ').includes(role);
}

export function mayRead(role, topic) {
  const opens = (open) => (open.endsWith(':') ? topic.startsWith(open) : topic === open);
  return role === 'organiser' || topic === 'network' || MAY_READ[role].some(opens);
}
