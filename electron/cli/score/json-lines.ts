// The output of `score --json`. Programs read it: add to it, and change nothing.
import type { Game } from '../../core/game/game.ts';
import { modeOf } from '../../core/game/modes/mode.ts';
import type { NameOf } from '../../core/game/players.ts';
import { isRaising } from '../../core/game/position.ts';
import { totalOf } from '../../core/game/standings.ts';
import { listTiles } from '../../core/game/tiles.ts';
import { listTurns } from '../../core/game/turn-list.ts';
import type { Change } from '../../core/game/timeline.ts';
import type { Announcement } from '../../core/referee/judging.ts';
import { reasonOf } from '../../core/referee/warning.ts';
import type { Table } from '../../features/tables/table.ts';
import { nameAt, nameUp } from '../../features/tables/views/names.ts';
import type { Printer } from './text-lines.ts';

type Line = Readonly<Record<string, unknown>> & { readonly event: string };

export function jsonPrinter(table: Table): Printer {
  let connected = false;
  return ({ box, game }, announcements) => {
    const lines: Line[] = [];
    const { nameOf } = table.viewer;
    const nowConnected = box.phase === 'connected';
    if (nowConnected && !connected)
      lines.push({ event: 'connected', box: table.box.link?.hello?.id });
    lines.push(...announcements.flatMap((said) => linesFor(said, nameOf)));
    if (connected && !nowConnected) lines.push({ event: 'disconnected' });
    connected = nowConnected;

    if (game?.result && table.shown)
      lines.push(resultLine(table.shown.referee.timeline.game, nameOf));
    return lines.map((line) => JSON.stringify(line));
  };
}

export function linesFor(said: Announcement, nameOf: NameOf): Line[] {
  if (said.type === 'cleared') return [{ event: 'cleared' }];
  if (said.type === 'warning') {
    const { warning } = said;
    const { kind, side } = warning;
    const [raise, shut] = [listTiles(warning.raise), listTiles(warning.shut)];
    return [{ event: 'warning', kind, reason: reasonOf(warning), raise, shut, side }];
  }

  const [before, after] = [said.before.game, said.after.game];
  const turns = listTurns(after.turns, before.turns.length).map((turn) => ({
    event: 'turn',
    player: nameAt(after, turn.player, nameOf),
    score: modeOf(after.rules).totals === 'none' ? null : turn.score,
    open: turn.open === null ? null : listTiles(turn.open),
  }));
  return [...playLine(said, nameOf), ...turns];
}

function playLine({ event, before: { game } }: Change, nameOf: NameOf): Line[] {
  if (event.type === 'undo' || event.type === 'redo') return [{ event: event.type }];
  if (event.type === 'correct') {
    return [
      { event: 'corrected', ...('dice' in event ? { dice: event.dice } : { score: event.score }) },
    ];
  }
  if (game.phase.kind !== 'turn') return [];
  const player = nameUp(game, nameOf);
  if (event.type === 'roll') return [{ event: 'roll', player, dice: event.dice }];
  if (event.type !== 'move') return [];
  const raised = isRaising(game) && { raised: true };
  return [{ event: 'move', player, tiles: listTiles(event.tiles), ...raised }];
}

export function resultLine(game: Game, nameOf: NameOf): Line {
  const winners = game.phase.kind === 'over' ? game.phase.winners : [];
  const scored = game.players.filter((player) => totalOf(game.rules, player) !== null);
  return {
    event: 'result',
    winners: winners.map((winner) => nameAt(game, winner, nameOf)),
    totals: Object.fromEntries(scored.map(({ id, total }) => [nameOf(id), total])),
  };
}
