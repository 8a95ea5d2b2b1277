// One connection to a SQLite file, on a thread of its own. It is JavaScript, checked by these
// annotations, so that Node can start it from the source as well as from a bundle.
/** @import { MessagePort } from 'node:worker_threads' */
/** @import { Job, Outcome, Reply, Statement } from './sqlite-thread' */
import { statSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import Libsql from 'libsql';

const cachedStatements = 256;
const retryMilliseconds = 2;
/** The size of log at which SQLite would checkpoint by itself. */
const logBytes = 4 * 2 ** 20;

const port = /** @type {MessagePort} */ (parentPort);
const file = /** @type {string} */ (workerData);
const connection = new Libsql(file);
connection.exec('pragma wal_autocheckpoint = 0');
const sleeper = new Int32Array(new SharedArrayBuffer(4));

/**
 * libsql frees a statement only when it is collected, and works out `reader` at each reading.
 * @type {Map<string, { statement: Libsql.Statement, reader: boolean }>}
 */
const cache = new Map();
/** @type {Job[]} */
const waiting = [];
/**
 * The session whose transaction is open, which all others wait for.
 * @type {number | null}
 */
let holder = null;

/**
 * @param {Statement} statement
 * @returns {Outcome}
 */
function run({ sql, parameters }) {
  let known = cache.get(sql);
  if (!known) {
    if (cache.size >= cachedStatements) cache.clear();
    const statement = connection.prepare(sql);
    cache.set(sql, (known = { statement, reader: statement.reader }));
  }
  if (known.reader) return { rows: known.statement.all(parameters) };
  return { rows: [], numAffectedRows: BigInt(known.statement.run(parameters).changes) };
}

/**
 * Tries again while another program holds the lock. SQLite's own timeout would start afresh for each
 * job in the queue, and does not cover a change of journal.
 * @template T
 * @param {number} deadline
 * @param {() => T} work
 * @returns {T}
 */
function patiently(deadline, work) {
  for (;;) {
    try {
      return work();
    } catch (error) {
      const { code = '' } = /** @type {{ code?: string }} */ (error);
      if (!code.startsWith('SQLITE_BUSY') || Date.now() > deadline) throw error;
      Atomics.wait(sleeper, 0, 0, retryMilliseconds);
    }
  }
}

/**
 * @param {Job} job
 * @returns {Reply}
 */
function carryOut({ id, deadline, begin, statements, end }) {
  try {
    // The write lock is taken at the start, since a transaction that has read cannot wait for it later.
    if (begin) patiently(deadline, () => connection.exec('begin immediate'));
    const outcomes = statements.map((statement) => patiently(deadline, () => run(statement)));
    // Some errors, such as a full disk, have rolled it back already.
    if (end === 'commit' || (end && connection.inTransaction)) connection.exec(end);
    return { id, outcome: outcomes.at(-1) ?? { rows: [] } };
  } catch (error) {
    if (end && connection.inTransaction) connection.exec('rollback');
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    return { id, error: { message, code } };
  }
}

/**
 * Copies a long log into the file. Before 3.51.3, SQLite can lose a commit that starts the log afresh just
 * as a checkpoint begins (sqlite.org/wal.html#walresetbug), so a second connection keeps all writers out
 * meanwhile. The stricter modes will not do: when they find a writer, they carry on without the lock.
 */
function checkpointIfDue() {
  if ((statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0) <= logBytes) return;
  const guard = new Libsql(file);
  try {
    guard.exec('begin immediate');
    // The limit cuts the log back when it starts afresh, so that its size tells when the next is due.
    connection.exec(`pragma journal_size_limit = ${logBytes}; pragma wal_checkpoint(passive)`);
  } catch {
    // The log still holds everything, and the next commit tries again.
  } finally {
    guard.close();
  }
}

/** @returns {Job | undefined} */
function nextJob() {
  const index = waiting.findIndex(({ session }) => holder === null || session === holder);
  return index < 0 ? undefined : waiting.splice(index, 1)[0];
}

port.on('message', (/** @type {Job | 'close'} */ message) => {
  if (message === 'close') {
    cache.clear();
    connection.close();
    port.close();
    return;
  }
  waiting.push(message);
  for (let job = nextJob(); job; job = nextJob()) {
    port.postMessage(carryOut(job));
    holder = connection.inTransaction ? job.session : null;
    if (job.end === 'commit') checkpointIfDue();
  }
});
