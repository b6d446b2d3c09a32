// The least that a server could do with a move: one durable insert, and pass it on.
import { DatabaseSync } from 'node:sqlite';
import { WebSocketServer } from 'ws';

const db = new DatabaseSync(process.argv[2]);
db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (move TEXT)');
const insert = db.prepare('INSERT INTO moves VALUES (?)');

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}/`),
);
server.on('connection', (socket) =>
  socket.on('message', (data) => {
    const move = data.toString();
    insert.run(move);
    for (const other of server.clients) if (other !== socket) other.send(move);
  }),
);
