// A store in a process of its own, which a test can kill or deny disk space.
import { openStore } from '../../electron/database/store.ts';

const store = await openStore(process.argv[2]);
process.on('message', (entry) => {
  store.append(entry).then(
    () => process.send('stored'),
    (error) => process.send(`${error.name} ${error.kind}`),
  );
});
process.on('disconnect', () => store.close());
process.send('open');
