import type { GameEvent } from '../../core/game/events.ts';
import type { Game } from '../../core/game/game.ts';
import type { PlayerId, PlayerName } from '../../core/game/players.ts';
import { outcomeOf } from '../../core/game/result.ts';
import type { GameHeader, StoredGame } from '../../core/game/stored-game.ts';
import { changesOf, type Change, type Revision, type Step } from '../../core/game/timeline.ts';
import { finish, type Work } from '../../core/game/work.ts';
import { restoringReferee, type Judgement } from '../../core/referee/referee.ts';
import type { Referee } from '../../core/referee/state.ts';
import type { Entry } from './recorder.ts';

/** What an undo, a redo or a correction was about. */
export type AmendedPlay = Pick<Revision, 'play' | 'before' | 'correction'>;

/** What an event did. It holds no timeline, which would keep every step that a correction replaced. */
export interface GameChange {
  readonly event: GameEvent;
  readonly before: Game;
  readonly after: Game;
  /** The last play that stood afterwards, and its index. */
  readonly last: Pick<Step, 'play' | 'index'> | null;
  readonly amended: AmendedPlay | null;
}

export interface RecordedEvent extends GameChange {
  readonly at: number;
  /** How many events the game has had, this one included. */
  readonly count: number;
  readonly previous: RecordedEvent | null;
}

/** Two lists that run backwards: every event, and the plays that stand. */
export interface GameHistory {
  readonly latest: RecordedEvent | null;
  readonly lastStep: Step | null;
}

/** A game at a table, at one moment. */
export interface GameInPlay extends Pick<StoredGame, 'lastBox' | 'studied'> {
  readonly header: GameHeader;
  readonly referee: Referee;
  readonly latest: RecordedEvent | null;
  /** Everyone that it mentions, also in a joining that was undone. */
  readonly mentioned: readonly PlayerId[];
}

export function gameChangeOf({ event, before, after }: Change): GameChange {
  const revision = event.type === 'undo' ? before.done : after.done;
  const amends = event.type === 'undo' || event.type === 'redo' || event.type === 'correct';
  return {
    event,
    before: before.game,
    after: after.game,
    last: after.last && { play: after.last.play, index: after.last.index },
    amended:
      amends && revision
        ? { play: revision.play, before: revision.before, correction: revision.correction }
        : null,
  };
}

export function afterJudgement(
  game: GameInPlay,
  { referee, announcements }: Judgement,
  at: number,
): GameInPlay {
  let { latest, mentioned } = game;
  for (const change of announcements) {
    if (change.type !== 'event') continue;
    latest = recorded(latest, change, at);
    if (change.event.type === 'join') mentioned = [...mentioned, change.event.id];
  }
  return { ...game, referee, latest, mentioned };
}

export function gameInPlayOf(stored: StoredGame): GameInPlay {
  return finish(restoringGame(stored));
}

export function* restoringGame(stored: StoredGame): Work<GameInPlay> {
  const { game: header, events, lastBox, studied } = stored;
  let latest: RecordedEvent | null = null;
  const referee = yield* restoringReferee(header.setup, events, (change) => {
    latest = recordedAsStored(stored, latest, change);
  });
  const joiners = events.filter((event) => event.type === 'join');
  const mentioned = [...header.setup.seats, ...joiners].map(({ id }) => id);
  return { header, referee, latest, mentioned, lastBox, studied };
}

/** All that a log needs of a stored game. It is much quicker than restoring the referee. */
export function historyOf(stored: StoredGame): GameHistory {
  let latest: RecordedEvent | null = null;
  let lastStep: Step | null = null;
  for (const change of changesOf(stored.game.setup, stored.events)) {
    latest = recordedAsStored(stored, latest, change);
    lastStep = change.after.last;
  }
  return { latest, lastStep };
}

/** First to last. */
export function recordedEvents({ latest }: GameInPlay): RecordedEvent[] {
  const list: RecordedEvent[] = [];
  for (let one = latest; one; one = one.previous) list.push(one);
  return list.reverse();
}

export function isOver({ referee }: GameInPlay): boolean {
  return referee.timeline.game.phase.kind === 'over';
}

/** A real game with play in it, which nobody should lose from the table unasked. */
export function isUnderWay(game: GameInPlay): boolean {
  return !game.header.practice && game.referee.timeline.done !== null && !isOver(game);
}

/** The entry that stores the game's latest `events`. */
export function entryFor(
  inPlay: GameInPlay,
  events: readonly GameEvent[],
  players: readonly PlayerName[],
): Entry {
  const { header: game, referee, latest, lastBox, studied } = inPlay;
  const whole = (): StoredGame => {
    const all = recordedEvents(inPlay);
    const [everything, times] = [all.map(({ event }) => event), all.map(({ at }) => at)];
    return { game, players, lastBox, studied, events: everything, times };
  };
  const from = (latest?.count ?? 0) - events.length;
  const outcome = outcomeOf(referee.timeline.game);
  return { game, players, lastBox, from, at: Date.now(), events, ...outcome, whole };
}

function recorded(previous: RecordedEvent | null, change: Change, at: number): RecordedEvent {
  return { ...gameChangeOf(change), at, count: (previous?.count ?? 0) + 1, previous };
}

function recordedAsStored(
  { game, times }: StoredGame,
  previous: RecordedEvent | null,
  change: Change,
): RecordedEvent {
  return recorded(previous, change, times[previous?.count ?? 0] ?? game.startedAt);
}

/** Whether any seat is played on a phone, or by a computer for its owner. */
export function hasGuests({ referee }: GameInPlay): boolean {
  return Object.values(referee.playedBy).some((by) => by !== 'table');
}
