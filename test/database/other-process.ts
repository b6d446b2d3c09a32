// A database in a process of its own, which a test can kill or deny disk space.
import { openPool } from '../../electron/app/pool.ts';
import { Database } from '../../electron/database/database.ts';

const [dir, unprivileged] = process.argv.slice(2);
// No file is read-only to root.
if (unprivileged && process.geteuid() === 0) process.seteuid('nobody');
const database = await Database.open(dir, openPool(dir));
process.on('message', (entry) => {
  database.writer.append(entry).then(
    () => process.send('stored'),
    (error) => process.send(`${error.name} ${error.kind}`),
  );
});
process.on('disconnect', () => database.close());
process.send('open');
