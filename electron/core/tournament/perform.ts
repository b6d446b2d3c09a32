import type { Random } from '../game/dice.ts';
import { Refusal } from '../game/refusal.ts';
import type { Action } from './commands.ts';
import { configure, start, undoStart } from './draw/start.ts';
import {
  checkIn,
  disqualify,
  editEntrant,
  enter,
  reinstate,
  removeEntrant,
  withdraw,
} from './entries.ts';
import { emit } from './fold.ts';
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

/** The tournament as it would be after the action and all that follows from it. */
export function perform(state: Tournament, action: Action, random: Random): TournamentDraft {
  const draft = draftOf(state);
  dispatch(draft, action, random);
  const corrects = 'match' in action && isDecided(state, action.match);
  settle(draft, corrects ? feederOf(matchAt(state, action.match)) : null);
  if (action.type === 'reopen' && !draft.live.has(action.match)) throw new Refusal(CANNOT_REOPEN);
  return draft;
}

function dispatch(draft: TournamentDraft, action: Action, random: Random): void {
  switch (action.type) {
    case 'configure':
      configure(draft, action.settings);
      break;
    case 'start':
      start(draft, random);
      break;
    case 'undo-start':
      undoStart(draft);
      break;
    case 'enter':
      enter(draft, action.entrants);
      break;
    case 'edit-entrant':
      editEntrant(draft, action.entrant, action);
      break;
    case 'remove-entrant':
      removeEntrant(draft, action.entrant);
      break;
    case 'check-in':
      for (const entrant of action.entrants) checkIn(draft, entrant, action.present);
      break;
    case 'withdraw':
      withdraw(draft, action.entrant);
      break;
    case 'disqualify':
      disqualify(draft, action.entrant);
      break;
    case 'reinstate':
      reinstate(draft, action.entrant);
      break;
    case 'name-table':
      nameTable(draft, action.table, action.name);
      break;
    case 'open-table':
    case 'close-table':
      setTableOpen(draft, action.table, action.type === 'open-table');
      break;
    case 'remove-table':
      removeTable(draft, action.table);
      break;
    case 'put-first':
      override(draft, action.match, { kind: 'first' });
      break;
    case 'hold':
      override(draft, action.match, { kind: 'held' });
      break;
    case 'release':
      override(draft, action.match, null);
      break;
    case 'take-off':
      takeOff(draft, action.match);
      break;
    case 'send':
      sendTo(draft, action.match, action.table);
      break;
    case 'pause':
      emit(draft, { type: 'paused', paused: action.paused });
      break;
    case 'score':
      recordScores(draft, matchAt(draft, action.match), action.game, action, random);
      break;
    case 'correct':
      correctScores(draft, matchAt(draft, action.match), action.game, action);
      break;
    case 'walkover':
      recordWalkover(draft, matchAt(draft, action.match), action.absent);
      break;
    case 'replay':
      replayMatch(draft, matchAt(draft, action.match));
      break;
    case 'restart-game':
      restartGame(draft, matchAt(draft, action.match));
      break;
    case 'reopen':
      reopenGame(draft, matchAt(draft, action.match));
      callBack(draft, action.match, action.table);
      break;
    case 'box-down':
      emit(draft, action);
      break;
    case 'game-begun':
      beginGame(draft, matchAt(draft, action.match), action.id);
      break;
    case 'game-over':
      recordGame(draft, matchAt(draft, action.match), action.id, action.game);
      break;
  }
}
