import { Connection } from '../../electron/database/connection.ts';
import { dataFolder } from '../../electron/database/data-folder.ts';

/** Damage that an open database meets as soon as it reads the events of a finished game. */
export function spoilFinishedGames(dataDir: string) {
  const db = new Connection(dataFolder(dataDir).database, 'write');
  db.run("UPDATE packed_events SET data = x'55'");
  db.close();
}
