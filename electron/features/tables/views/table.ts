import type { BoardView, GameView, TableView } from '../../../api/table-view.ts';
import { listTiles } from '../../../core/game/tiles.ts';
import { openOnBox } from '../../../core/referee/state.ts';
import type { Recorder } from '../recorder.ts';
import type { Sitting } from '../game-in-play.ts';
import type { TableBox } from '../../../devices/link/linked-box.ts';
import { boardView } from './board.ts';
import { boxView } from './box.ts';
import { gameView } from './game.ts';

interface Viewed {
  readonly id: string;
  readonly name: string;
  readonly box: TableBox;
  readonly misfit: string | null;
  readonly live: Sitting | null;
  readonly shown: Sitting | null;
  readonly recorder: Pick<Recorder<unknown>, 'trouble' | 'playingOn' | 'rejections'>;
}

/** Draws up a table's view, and keeps the score sheet from one flip to the next. */
export class TableViewer {
  /** The one on show, and the one that is about to be. */
  #games: readonly { readonly of: Sitting; readonly view: GameView }[] = [];

  view({ id, name, box, misfit, live, shown, recorder }: Viewed): TableView {
    const boxNow = boxView(box, misfit);
    return {
      id,
      name,
      box: boxNow,
      game: shown && this.#gameView(shown),
      board: shown && withLiveTiles(boardView(shown, boxNow), shown, live),
      unsaved: unsavedView(recorder, shown),
    };
  }

  /** Draws up the score sheet ahead of time, while the disk is busy with what changes it. */
  prepare(sitting: Sitting): void {
    this.#gameView(sitting);
  }

  #gameView(sitting: Sitting): GameView {
    const known = this.#games.find(
      ({ of }) => of.header === sitting.header && of.latest === sitting.latest,
    );
    if (known) return known.view;
    const view = gameView(sitting);
    this.#games = [{ of: sitting, view }, ...this.#games.slice(0, 1)];
    return view;
  }
}

function unsavedView(recorder: Viewed['recorder'], shown: Sitting | null): TableView['unsaved'] {
  const { trouble, playingOn } = recorder;
  if (trouble !== null) return { message: trouble, playingOn, retrying: true };
  const rejection = shown && recorder.rejections.get(shown.header.id);
  return rejection ? { message: rejection, playingOn: true, retrying: false } : null;
}

function withLiveTiles(board: BoardView, shown: Sitting, live: Sitting | null): BoardView {
  if (live?.header !== shown.header || openOnBox(live.referee) === openOnBox(shown.referee)) return board;
  if (board.prompt.kind === 'computer' || board.prompt.kind === 'over') return board;
  return { ...board, tiles: { ...board.tiles, open: listTiles(openOnBox(live.referee)) } };
}
