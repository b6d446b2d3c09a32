// Opens a folder, and kills this process just after one statement: the Nth, or the first that matches.
import { Connection } from '../../electron/database/connection.ts';
import { dataFolder } from '../../electron/database/data-folder.ts';
import { openDatabase } from '../../electron/database/open-database.ts';

const [dir, now, point] = process.argv.slice(2);
Date.now = () => Number(now);

let statements = 0;
for (const method of ['run', 'script', 'insert']) {
  const original = Connection.prototype[method];
  Connection.prototype[method] = function (sql, values) {
    // A small cache sends unfinished work to the disk, as a large folder would.
    if (sql === 'BEGIN') this.script('PRAGMA cache_size = 1');
    const result = original.call(this, sql, values);
    const reached = /^\d+$/.test(point) ? statements === Number(point) : sql.includes(point);
    statements++;
    if (reached) process.kill(process.pid, 'SIGKILL');
    return result;
  };
}

(await openDatabase(dataFolder(dir))).close();
console.log(statements);
