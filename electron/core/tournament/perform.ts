import type { Random } from '../game/dice.ts';
import { Refusal } from '../game/refusal.ts';
import { addGo, cancelGo, closeBoard, editOrCombine } from './board.ts';
import type { Action } from './commands.ts';
import { configure, start, undoStart } from './draw/start.ts';
import { checkIn, disqualify, enter, reinstate, removeEntrant, withdraw } from './entries.ts';
import { emit } from './fold.ts';
import { bringToTonight, endNight, moveMatch, moveWeek, startNight } from './league-nights.ts';
import { feederOf } from './links.ts';
import {
  callBack,
  nameTable,
  override,
  removeTable,
  sendTo,
  setTableOpen,
  takeOff,
} from './overrides.ts';
import {
  beginGame,
  CANNOT_REOPEN,
  correctScores,
  recordGame,
  recordScores,
  recordWalkover,
  reopenGame,
  replayMatch,
  restartGame,
} from './results.ts';
import { settle } from './settle.ts';
import { draftOf, isDecided, matchAt, type TournamentDraft, type Tournament } from './state.ts';

type Effect<Type> = (
  draft: TournamentDraft,
  action: Action & { type: Type },
  random: Random,
) => void;

const EFFECTS: { [Type in Action['type']]: Effect<Type> } = {
  configure: (draft, { settings }) => configure(draft, settings),
  start: (draft, _, random) => start(draft, random),
  'undo-start': undoStart,

  enter: (draft, { entrants }) => enter(draft, entrants),
  'edit-entrant': (draft, action) => editOrCombine(draft, action.entrant, action),
  'remove-entrant': (draft, { entrant }) => removeEntrant(draft, entrant),
  'check-in'(draft, { entrants, present }) {
    for (const entrant of entrants) checkIn(draft, entrant, present);
  },
  withdraw: (draft, { entrant }) => withdraw(draft, entrant),
  disqualify: (draft, { entrant }) => disqualify(draft, entrant),
  reinstate: (draft, { entrant }) => reinstate(draft, entrant),

  'name-table': (draft, { table, name }) => nameTable(draft, table, name),
  'open-table': (draft, { table }) => setTableOpen(draft, table, true),
  'close-table': (draft, { table }) => setTableOpen(draft, table, false),
  'remove-table': (draft, { table }) => removeTable(draft, table),
  'put-first': (draft, { match }) => override(draft, match, { kind: 'first' }),
  hold: (draft, { match }) => override(draft, match, { kind: 'held' }),
  release: (draft, { match }) => override(draft, match, null),
  'take-off': (draft, { match }) => takeOff(draft, match),
  send: (draft, { match, table }) => sendTo(draft, match, table),
  pause: (draft, { paused }) => emit(draft, { type: 'paused', paused }),

  score: (draft, action, random) =>
    recordScores(draft, matchAt(draft, action.match), action.game, action, random),
  correct: (draft, action) =>
    correctScores(draft, matchAt(draft, action.match), action.game, action),
  walkover: (draft, { match, absent }) => recordWalkover(draft, matchAt(draft, match), absent),
  replay: (draft, { match }) => replayMatch(draft, matchAt(draft, match)),
  'restart-game': (draft, { match }) => restartGame(draft, matchAt(draft, match)),
  reopen(draft, { match, table }) {
    reopenGame(draft, matchAt(draft, match));
    bringToTonight(draft, match);
    callBack(draft, match, table);
  },

  'add-go': (draft, { player, score }, random) => addGo(draft, player, score, random),
  'cancel-go': (draft, { match }) => cancelGo(draft, match),
  'close-board': (draft, { closed }) => closeBoard(draft, closed),

  'start-night': startNight,
  'end-night': endNight,
  'move-match': (draft, { match, night }) => moveMatch(draft, match, night),
  'move-week': (draft, { week, night, withLater }) => moveWeek(draft, week, night, withLater),

  'box-down': emit,
  'game-begun': (draft, { match, id }) => beginGame(draft, matchAt(draft, match), id),
  'game-over': (draft, { match, id, game }) => recordGame(draft, matchAt(draft, match), id, game),
};

/** The tournament as it would be after the action and all that follows from it. */
export function perform(state: Tournament, action: Action, random: Random): TournamentDraft {
  const draft = draftOf(state);
  effectOf(action.type)(draft, action, random);
  const corrects = 'match' in action && isDecided(state, action.match);
  settle(draft, corrects ? feederOf(matchAt(state, action.match)) : null);
  if (action.type === 'reopen' && !draft.live.has(action.match)) throw new Refusal(CANNOT_REOPEN);
  return draft;
}

function effectOf<Type extends Action['type']>(type: Type): Effect<Type> {
  return EFFECTS[type];
}
