// The output of `score` for people.
import type { BoardView, GameView, ResultView, TableView } from '../../api/table-view.ts';
import type { Announcement } from '../../core/referee/judging.ts';
import { gameChangeOf } from '../../features/tables/game-in-play.ts';
import type { Table } from '../../features/tables/table.ts';
import { describe } from '../../features/tables/views/log.ts';

/** Turns each change of a table into lines to print. */
export type Printer = (view: TableView, announcements: readonly Announcement[]) => string[];

export function textPrinter(table: Table): Printer {
  let connected = false;
  let lastBoard = '';
  return ({ box, game, board }, announcements) => {
    const lines: string[] = [];
    if (box.phase === 'connected' && !connected) lines.push(`${box.label} is connected.`);
    connected = box.phase === 'connected';

    const happened = announcements.flatMap((said) =>
      said.type === 'event' ? describe(gameChangeOf(said), table.viewer.nameOf) : [],
    );
    lines.push(...happened.map(({ text }) => `${text}.`));

    if (game?.result) return [...lines, '', ...resultLines(game, game.result)];
    if (!board || board.prompt.kind === 'offline' || board.prompt.kind === 'rolling') return lines;
    if (board.prompt.text !== lastBoard) lines.push(boardLine(board));
    lastBoard = board.prompt.text;
    return lines;
  };
}

function boardLine({ tiles, prompt }: BoardView): string {
  const row = Array.from({ length: tiles.tileCount }, (_, index) => {
    const tile = String(index + 1);
    return tiles.open.includes(index + 1) ? tile : '.'.padStart(tile.length);
  });
  const mark = prompt.kind === 'warning' || prompt.kind === 'missed' ? '!! ' : '';
  const help =
    prompt.kind === 'missed' ? '. Type each as "roll 3 5", or "accept", or "put-back"' : '';
  return `  [${row.join(' ')}]  ${mark}${prompt.text}${help}`;
}

function resultLines({ sheet }: GameView, { headline, detail, places }: ResultView): string[] {
  const width = Math.max(...sheet.rows.map(({ name }) => name.length));
  const rows = places.map(({ player, place }) => {
    const row = sheet.rows.find((other) => other.player === player);
    const [name, total] = [row?.name ?? '', row?.total ?? '-'];
    return `${String(place ?? '-').padStart(3)}  ${name.padEnd(width)}  ${total}`;
  });
  const teams = sheet.teams.map(({ name, total }) => `${name}: ${total}`);
  return [headline, detail, ...rows, ...teams];
}
