import { finish } from '../../electron/core/game/work.ts';
import { restoringReferee } from '../../electron/core/referee/referee.ts';

export function restoreReferee(...stored: Parameters<typeof restoringReferee>) {
  return finish(restoringReferee(...stored));
}
