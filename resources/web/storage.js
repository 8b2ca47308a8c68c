// Keeps the app's data folder, which is only memory, in IndexedDB. Files are stored in chunks, so
// that a move writes a few of them however long the history is.

const folder = "/data";
const chunkBytes = 32768;
const retryMs = 2000;

/** @typedef {{size: number, mtime: number}} Entry */
/** @typedef {{bytes: Uint8Array, mtime: number, readAt: number}} Copy */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect() {
  const request = indexedDB.open("tercet", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  return resultOf(request);
}

/** @param {IDBTransaction} transaction */
function commit(transaction) {
  // Left to commit by itself, it would be lost if the page went away in the next moments.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
}

/**
 * Numbers this start, and marks the last as over. A tab that was too busy to hand the data over
 * can then write no more, since its chunks would not fit this tab's.
 * @param {IDBDatabase} database
 */
async function beginTurn(database) {
  const transaction = database.transaction("files", "readwrite");
  const store = transaction.objectStore("files");
  const last = await resultOf(store.get("turn")) ?? 0;
  store.put(last + 1, "turn");
  store.put(true, `over ${last}`);
  store.delete(`over ${last - 100}`);
  // Where the storage is full, it can still be read.
  return commit(transaction).then(() => last + 1, () => last);
}

/**
 * @param {Uint8Array} bytes
 * @param {number} place
 */
function chunkOf(bytes, place) {
  return bytes.subarray(place * chunkBytes, (place + 1) * chunkBytes);
}

/**
 * @param {Uint8Array} first
 * @param {Uint8Array} second
 */
function areEqual(first, second) {
  let same = 0;
  while (same < first.length && first[same] === second[same])
    ++same;
  return same === first.length && same === second.length;
}

export class Storage {
  /** Null while nothing may be written. @type {IDBDatabase | null} */
  #database = null;
  /** Each file as it was last read. @type {Map<string, Copy>} */
  #copies = new Map();
  /**
   * The chunks that no finished transaction holds yet, as "PLACE/NAME", with the sync that last
   * changed each. Every transaction writes them all, so it leaves whole files even if the one
   * before it failed, and none has to wait for another.
   * @type {Map<string, number>}
   */
  #unsaved = new Map();
  #turn = 0;
  #syncs = 0;
  #isFailing = false;
  #written = Promise.resolve();
  #files;
  /** Told when writes begin to fail, and when they work again. @type {(works: boolean) => void} */
  onHealth = () => {};
  /** What is stored could not be read, so it is never written. */
  isUnreadable = false;
  /** Another tab has the data now. */
  isClosed = false;

  /** @param {EmscriptenFiles} files */
  constructor(files) {
    this.#files = files;
  }

  async load() {
    this.#files.mkdir(folder);
    try {
      const database = await connect().catch(connect);
      this.#turn = await beginTurn(database);
      const store = database.transaction("files").objectStore("files");
      const [keys, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
      const stored = new Map(keys.map((key, place) => [key, values[place]]));
      /** @type {Record<string, Entry>} */
      const index = stored.get("index") ?? {};
      for (const [name, { size, mtime }] of Object.entries(index)) {
        const bytes = new Uint8Array(size);
        // The app repairs a file that lacks a chunk.
        for (let place = 0; place * chunkBytes < size; ++place)
          bytes.set(stored.get(`${place}/${name}`) ?? [], place * chunkBytes);
        this.#files.writeFile(`${folder}/${name}`, bytes);
        this.#files.utime(`${folder}/${name}`, mtime, mtime);
        this.#copies.set(name, { bytes, mtime, readAt: Date.now() });
      }
      this.#database = this.isClosed ? null : database;
    } catch {
      this.isUnreadable = true;
    }
  }

  /** Call between two of the app's transactions. */
  sync() {
    if (!this.#database)
      return;
    const sync = ++this.#syncs;
    this.#findChanges(sync);
    if ([...this.#unsaved.values()].includes(sync) || this.#isFailing)
      this.#written = this.#write(this.#database, sync).then(() => this.#report(true), () => this.#report(false));
  }

  /** Saves, and then writes nothing more. Says whether all was saved. */
  async close() {
    this.isClosed = true;
    this.sync();
    await this.#written;
    if (this.#isFailing)
      await this.#tryAgain();
    this.#database = null;
    return !this.#isFailing;
  }

  /** @param {number} sync */
  #findChanges(sync) {
    const names = this.#files.readdir(folder).filter(name => !name.startsWith("."));
    for (const name of new Set([...names, ...this.#copies.keys()])) {
      const before = this.#copies.get(name);
      const exists = names.includes(name);
      const mtime = exists ? this.#files.stat(`${folder}/${name}`).mtime.getTime() : 0;
      // A file that was read in the millisecond of its last change may have changed again in it.
      if (before?.mtime === mtime && before.readAt !== mtime)
        continue;
      const bytes = exists ? this.#files.readFile(`${folder}/${name}`) : new Uint8Array();
      const old = before?.bytes ?? new Uint8Array();
      for (let place = 0; place * chunkBytes < Math.max(bytes.length, old.length); ++place) {
        if (!areEqual(chunkOf(bytes, place), chunkOf(old, place)))
          this.#unsaved.set(`${place}/${name}`, sync);
      }
      if (exists)
        this.#copies.set(name, { bytes, mtime, readAt: Date.now() });
      else
        this.#copies.delete(name);
    }
  }

  /**
   * @param {IDBDatabase} database
   * @param {number} sync
   */
  async #write(database, sync) {
    const transaction = database.transaction("files", "readwrite");
    const store = transaction.objectStore("files");
    try {
      // Adding a key that is there already undoes the whole transaction.
      store.add(true, `over ${this.#turn}`);
      store.delete(`over ${this.#turn}`);
      for (const key of this.#unsaved.keys()) {
        const [place, name] = key.split("/");
        const chunk = chunkOf(this.#copies.get(name)?.bytes ?? new Uint8Array(), Number(place));
        if (chunk.length > 0)
          store.put(chunk.slice(), key);
        else
          store.delete(key);
      }
      const entries = [...this.#copies].map(([name, { bytes, mtime }]) => [name, { size: bytes.length, mtime }]);
      store.put(Object.fromEntries(entries), "index");
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await commit(transaction);
    for (const [key, changedAt] of this.#unsaved) {
      if (changedAt <= sync)
        this.#unsaved.delete(key);
    }
  }

  /** @param {boolean} works */
  #report(works) {
    if (this.#isFailing === works) {
      this.#isFailing = !works;
      this.onHealth(works);
      if (!works)
        this.#retry();
    }
  }

  async #retry() {
    while (this.#isFailing && this.#database) {
      await new Promise(resolve => setTimeout(resolve, retryMs));
      await this.#tryAgain();
    }
  }

  // Safari drops a page's connection while it is in the background, so each try has a new one.
  async #tryAgain() {
    const fresh = await connect().catch(() => null);
    if (fresh && this.#database) {
      this.#database.close();
      this.#database = fresh;
    }
    this.sync();
    await this.#written;
  }
}
