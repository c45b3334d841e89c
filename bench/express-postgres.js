// Express on PostgreSQL, with one commit for each move at the server's default durability.
import pg from "pg";
import { SCHEMA, serve } from "./games.js";

const url = process.argv[2];
if (!url) {
  console.error("usage: node express-postgres.js URL");
  process.exit(2);
}

const pool = new pg.Pool({
  connectionString: url,
  // More than the default ten, so that more commits can share one flush of the log.
  max: 32,
  // A connection that closed would lose its prepared statements.
  idleTimeoutMillis: 0,
});
await pool.query(SCHEMA);

/**
 * The name makes pg prepare the statement once for each connection.
 * @param {string} name
 * @param {string} text
 * @returns {(...values: string[]) => Promise<pg.QueryResult>}
 */
function prepare(name, text) {
  return (...values) => pool.query({ name, text, values });
}

const read = prepare("read", "select state from games where id = $1");

serve({
  insert: prepare("insert", "insert into games (id, version, state) values ($1, 0, $2)"),
  read: async (id) => {
    const { rows } = await read(id);
    return rows[0];
  },
  update: prepare("update", "update games set version = version + 1, state = $2 where id = $1"),
});
