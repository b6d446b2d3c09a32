// What there is to hear when a table changes.
import type { Cue, TableView } from '../../../api/table-view.ts';
import { sumDice } from '../../../core/game/dice.ts';
import type { NameOf } from '../../../core/game/players.ts';
import { turnAt } from '../../../core/game/turn-list.ts';
import type { Change } from '../../../core/game/timeline.ts';
import type { Announcement } from '../../../core/referee/judging.ts';
import { nameUp } from './names.ts';
import { describeTurn } from './turn-words.ts';

export function cuesFor(
  before: TableView,
  after: TableView,
  announcements: readonly Announcement[],
  nameOf: NameOf,
): Cue[] {
  const [was, now] = [before.board?.prompt, after.board?.prompt];
  if (!was || !now || before.game?.id !== after.game?.id) return [];

  const cues = announcements.flatMap((said) =>
    said.type === 'event' ? eventCues(said, nameOf) : [],
  );
  if (announcements.some((said) => said.type === 'cleared')) cues.unshift({ hush: true });
  if (announcements.some((said) => said.type === 'warning')) {
    const warned = now.kind === 'warning' || now.kind === 'missed';
    cues.push({ sound: 'warn', hush: true, speech: warned ? now.text : now.detail });
  } else if (now.kind === 'over' && was.kind !== 'over') {
    cues.push({ sound: after.game?.result?.places[0]?.place ? 'win' : 'undo', speech: now.text });
  } else if (now.kind === 'over' && now.text !== was.text && announcements.length > 0) {
    cues.push({ sound: 'win', speech: `The result has changed. ${now.text}` });
  } else if (was.kind === 'over' && now.kind !== 'over') {
    cues.push({ speech: `The game is not over. ${now.text}` });
  } else if (now.kind === 'offline' && was.kind !== 'offline') {
    cues.push({ sound: 'lost', speech: after.box.camera ? now.text : 'The box is not answering' });
  } else if (now.kind === 'doubt' && was.kind !== 'doubt') {
    cues.push({ sound: 'lost', speech: now.text });
  } else if (now.kind === 'roll' && !cues.some(({ sound }) => sound)) {
    if (['flip', 'warning', 'handover'].includes(was.kind)) cues.push({ sound: 'good' });
  }
  return cues;
}

function eventCues({ event, before, after }: Change, nameOf: NameOf): Cue[] {
  if (event.type === 'undo' || event.type === 'redo' || event.type === 'correct') {
    return [{ sound: 'undo', hush: true }];
  }
  const { game } = after;
  const cues: Cue[] = [];
  if (event.type === 'roll') cues.push({ sound: 'roll', speech: String(sumDice(event.dice)) });

  const turn = turnAt(game.turns, before.game.turns.length);
  if (!turn || turn.ending === 'credited') return cues;
  if (game.phase.kind === 'over') return [...cues, { speech: describeTurn(game, turn, nameOf) }];
  const next = nameUp(game, nameOf);
  // After each move of a race, more words would run into the next roll.
  if (turn.ending === 'moved') return [...cues, { sound: 'good', speech: next }];
  const sound = turn.ending === 'shut' ? 'shut' : 'stuck';
  return [...cues, { sound, speech: `${describeTurn(game, turn, nameOf)}. ${next} to play` }];
}
