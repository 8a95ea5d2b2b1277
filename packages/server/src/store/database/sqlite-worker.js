// One connection to a SQLite file, on a thread of its own. It is JavaScript, checked by these
// annotations, so that Node can start it from the source as well as from a bundle.
/** @import { MessagePort } from 'node:worker_threads' */
/** @import { Job, Outcome, Reply, Statement } from './sqlite-thread' */
import { statSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import Libsql from 'libsql';

const cachedStatements = 256;
const retryMilliseconds = 2;
const undo = 'rollback to work; release work';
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
 * A sync costs far more than a transaction, so those that were waiting together are savepoints in one commit.
 * Their last replies are held here until it is made.
 * @type {Reply[]}
 */
const held = [];
/** The last job that may join that commit. */
let lastToJoin = 0;
let closing = false;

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
 * @param {number} id
 * @param {unknown} error
 * @returns {Reply}
 */
function failure(id, error) {
  const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
  return { id, error: { message, code } };
}

/** @param {unknown} error */
function failAll(error) {
  for (const { id } of held.splice(0)) port.postMessage(failure(id, error));
  holder = null;
}

/**
 * @param {Job} job
 * @returns {Reply}
 */
function carryOut({ id, session, deadline, begin, statements, end }) {
  try {
    if (begin && !connection.inTransaction) {
      // The write lock is taken at the start, since a transaction that has read cannot wait for it later.
      patiently(deadline, () => connection.exec('begin immediate'));
      lastToJoin = waiting.at(-1)?.id ?? id;
    }
    if (begin) {
      connection.exec('savepoint work');
      holder = session;
    }
    const outcomes = statements.map((statement) => patiently(deadline, () => run(statement)));
    if (end === 'commit') connection.exec('release work');
    else if (end && holder !== null) connection.exec(undo);
    return { id, outcome: outcomes.at(-1) ?? { rows: [] } };
  } catch (error) {
    // Some errors, such as a full disk, have rolled back the whole commit.
    if (!connection.inTransaction) failAll(error);
    else if (end && holder !== null) connection.exec(undo);
    return failure(id, error);
  } finally {
    if (end) holder = null;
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

function commit() {
  try {
    connection.exec('commit');
  } catch (error) {
    if (connection.inTransaction) connection.exec('rollback');
    failAll(error);
  }
  for (const reply of held.splice(0)) port.postMessage(reply);
  checkpointIfDue();
}

/** Does all the jobs that it can, as far as the next commit. */
function work() {
  while (connection.open) {
    const job = waiting.find(({ session }) => holder === null || session === holder);
    const joins = job?.begin && job.id <= lastToJoin;
    if (connection.inTransaction && holder === null && !joins) {
      commit();
      setImmediate(work);
      return;
    }
    if (!job) break;
    waiting.splice(waiting.indexOf(job), 1);
    const reply = carryOut(job);
    if (job.end && connection.inTransaction) held.push(reply);
    else port.postMessage(reply);
  }
  if (!closing || !connection.open) return;
  cache.clear();
  connection.close();
  port.close();
}

port.on('message', (/** @type {Job | 'close'} */ message) => {
  if (message === 'close') closing = true;
  else waiting.push(message);
  // Not at once, so that all that has arrived is seen together.
  setImmediate(work);
});
