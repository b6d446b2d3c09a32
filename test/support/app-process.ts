// The main process as a child that can be killed: `app-process.ts DATA_DIR`. It takes one request a
// line on standard input, and prints each outcome and each update of the home table as a line of JSON.
import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { App } from '../../electron/app/app.ts';
import { fairRandom } from '../../electron/features/common/fair-random.ts';

const print = (line) => writeSync(1, `${JSON.stringify(line)}\n`);
const shell = { logError: console.error };
const app = new App({ dataDir: process.argv[2], random: fairRandom, shell });
const caller = { role: 'organiser', send: ({ patch }) => print({ patch }) };
await app.load();
app.topics.subscribe(caller, ['table:home']);

for await (const line of createInterface({ input: process.stdin })) {
  print({ outcome: await app.dispatch(caller, ...JSON.parse(line)) });
}
await app.close();
