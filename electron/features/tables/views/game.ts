import type { GameView } from '../../../api/table-view.ts';
import { howToPlay, rulesTitle } from '../../../core/game/how-to-play.ts';
import { playerAt } from '../../../core/game/game.ts';
import { listTiles } from '../../../core/game/tiles.ts';
import type { Revision } from '../../../core/game/timeline.ts';
import { canTakeRollBack } from '../../../core/referee/commands.ts';
import { isUnderWay, type Sitting } from '../game-in-play.ts';
import { resultView } from './result.ts';
import { sheetView } from './sheet.ts';

export function gameView(sitting: Sitting): GameView {
  const { header, referee, latest } = sitting;
  const { game, done, undone } = referee.timeline;
  return {
    id: header.id,
    rulesTitle: rulesTitle(game.rules),
    howToPlay: howToPlay(game.rules),
    practice: header.practice,
    tournament: header.tournament,
    underWay: isUnderWay(sitting),
    hinted: referee.hinted,
    sheet: sheetView(game),
    result: game.phase.kind === 'over' ? resultView(game, game.phase) : null,
    undo: nameRevision(done),
    redo: nameRevision(undone.at(-1)),
    canTakeRollBack: canTakeRollBack(referee),
    eventCount: latest?.count ?? 0,
  };
}

/** "Ann's roll of 3 + 5". */
export function nameRevision(revision: Revision | null | undefined): string | null {
  if (!revision) return null;
  if (revision.corrected) return `the corrected ${revision.corrected}`;
  const { play, before } = revision.step;
  const whose =
    before.phase.kind === 'over' ? '' : `${playerAt(before, before.phase.player).name}’s`;
  switch (play.type) {
    case 'roll':
      return `${whose} roll of ${play.dice.join(' + ')}`;
    case 'move':
      return `${whose} move, ${listTiles(play.tiles).join(' + ')}`;
    case 'foul':
      return `${whose} wrong flip`;
    case 'set-tiles':
      return 'taking the tiles as they stood';
    case 'score':
      return `${whose} score of ${play.score}`;
    case 'forfeit':
      return `${whose} forfeit`;
    case 'skip':
      return `${whose} skipped turn`;
    case 'join':
      return `${play.name} joining`;
    case 'leave':
      return `${playerAt(before, play.player).name} leaving`;
    case 'abandon':
      return 'abandoning the game';
  }
}
