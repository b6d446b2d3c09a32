// The output of `score --json`. Programs read it: add to it, and change nothing.
import { playerAt, type Game } from '../../core/game/game.ts';
import { scoredPlayers } from '../../core/game/standings.ts';
import { listTiles } from '../../core/game/tiles.ts';
import type { Announcement } from '../../core/referee/judging.ts';
import type { Table } from '../../features/tables/table.ts';
import type { Printer } from './text-lines.ts';

type Line = Readonly<Record<string, unknown>> & { readonly event: string };

export function jsonPrinter(table: Table): Printer {
  let connected = false;
  return ({ box, game }, announcements) => {
    const lines: Line[] = [];
    const nowConnected = box.phase === 'connected';
    if (nowConnected && !connected) lines.push({ event: 'connected', box: table.box.hello?.id });
    lines.push(...announcements.flatMap(linesFor));
    if (connected && !nowConnected) lines.push({ event: 'disconnected' });
    connected = nowConnected;

    if (game?.result && table.shown) lines.push(resultLine(table.shown.referee.timeline.game));
    return lines.map((line) => JSON.stringify(line));
  };
}

export function linesFor(call: Announcement): Line[] {
  if (call.type === 'cleared') return [{ event: 'cleared' }];
  if (call.type === 'warning') {
    const { warning } = call;
    const reason = 'reason' in warning ? warning.reason : undefined;
    const [raise, shut] = [listTiles(warning.raise), listTiles(warning.shut)];
    return [{ event: 'warning', kind: warning.kind, reason, raise, shut }];
  }

  const [before, after] = [call.before.game, call.after.game];
  const turns = after.turns.slice(before.turns.length).map((turn) => ({
    event: 'turn',
    player: playerAt(after, turn.player).name,
    score: turn.score,
    open: turn.open === null ? null : listTiles(turn.open),
  }));
  return [...playLine(call), ...turns];
}

function playLine({ event, before: { game } }: Extract<Announcement, { type: 'event' }>): Line[] {
  if (event.type === 'undo' || event.type === 'redo') return [{ event: event.type }];
  if (event.type === 'correct') {
    return [
      { event: 'corrected', ...('dice' in event ? { dice: event.dice } : { score: event.score }) },
    ];
  }
  if (game.phase.kind !== 'turn') return [];
  const player = playerAt(game, game.phase.player).name;
  if (event.type === 'roll') return [{ event: 'roll', player, dice: event.dice }];
  if (event.type === 'move') return [{ event: 'move', player, tiles: listTiles(event.tiles) }];
  return [];
}

export function resultLine(game: Game): Line {
  const winners = game.phase.kind === 'over' ? game.phase.winners : [];
  const scored = scoredPlayers(game).map((player) => playerAt(game, player));
  return {
    event: 'result',
    winners: winners.map((winner) => playerAt(game, winner).name),
    totals: Object.fromEntries(scored.map(({ name, total }) => [name, total])),
  };
}
