// Express on SQLite, with one commit for each move.
import Database from "better-sqlite3";
import { SCHEMA, serve } from "./games.js";

const file = process.argv[2];
if (!file) {
  console.error("usage: node express-sqlite.js FILE");
  process.exit(2);
}

const database = new Database(file);
database.pragma("journal_mode = WAL");
// Under WAL this build defaults to NORMAL, which would answer before the move is on disk.
database.pragma("synchronous = FULL");
database.exec(SCHEMA);

const insert = database.prepare("insert into games (id, version, state) values (?, 0, ?)");
const read = database.prepare("select state from games where id = ?");
const update = database.prepare("update games set version = version + 1, state = ? where id = ?");

serve({
  insert: (id, state) => insert.run(id, state),
  read: (id) => read.get(id),
  update: (id, state) => update.run(state, id),
});
