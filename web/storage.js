// Autosaves and settings, in IndexedDB. All are read at the start, so the program never has to wait for one.

/** @typedef {{ name: string, text: string, when: number }} StoredFile */

const RETRY_MS = 5000;
/** On plain HTTP, a folder that is not free after this long is another tab's. */
const LOCK_WAIT_MS = 1500;
const FOLDERS = Array.from({ length: 100 }, (_, number) => `window-${number}`);

/** It would close if nothing referred to it. @type {IDBDatabase | undefined} */
let heldDatabase;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Holds a folder for as long as the page is open. @param {string} folder @returns {Promise<boolean>} */
function lock(folder) {
  return new Promise((resolve) => {
    navigator.locks.request(`sweeplab/${folder}`, { ifAvailable: true }, (held) => {
      resolve(Boolean(held));
      return held && new Promise(() => {});
    });
  });
}

/**
 * The same for a page on plain HTTP, which has no locks. A database cannot be deleted while another tab has it open,
 * so the tab that makes an empty one afresh holds the folder.
 * @param {string} folder
 * @returns {Promise<boolean>}
 */
async function lockByDatabase(folder) {
  const name = `sweeplab/${folder}`;
  indexedDB.deleteDatabase(name);
  const opening = indexedDB.open(name);
  let isNew = false;
  opening.onupgradeneeded = () => (isNew = true);
  const opened = done(opening);
  const database = await Promise.race([opened, new Promise((resolve) => setTimeout(resolve, LOCK_WAIT_MS))]);
  if (database && isNew) {
    heldDatabase = database;
    return true;
  }
  opened.then((late) => late.close(), () => {});
  return false;
}

/**
 * Takes this tab's own folder from before a reload, or else the last used of those that no other tab holds.
 * @param {StoredFile[]} kept
 * @returns {Promise<string | undefined>}
 */
async function claim(kept) {
  const used = (/** @type {string} */ folder) => Math.max(0, ...kept.filter(({ name }) => name.startsWith(`${folder}/`)).map(({ when }) => when));
  const own = FOLDERS.filter((folder) => folder === sessionStorage.getItem("sweeplab"));
  const byAge = FOLDERS.toSorted((a, b) => used(b) - used(a));
  for (const folder of new Set([...own, ...byAge])) {
    if (await (navigator.locks ? lock(folder) : lockByDatabase(folder))) return folder;
  }
}

/** @param {(problem: string) => void} complain @returns {Promise<object>} */
export async function openStorage(complain) {
  /** @type {Map<string, StoredFile>} */
  const kept = new Map();
  /** The names whose changes are not in the database yet. @type {Set<string>} */
  const unwritten = new Set();
  /** @type {IDBDatabase | undefined} */
  let database;
  /** @type {string | undefined} */
  let folder;
  // Each tab tells the others what it has written, so that their lists of earlier work stay true.
  const otherTabs = new BroadcastChannel("sweeplab");
  try {
    const opening = indexedDB.open("sweeplab", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" });
    database = await done(opening);
    otherTabs.onmessage = ({ data: names }) => names.forEach(readAgain);
    (await done(database.transaction("files").objectStore("files").getAll())).forEach((file) => kept.set(file.name, file));
    folder = await claim([...kept.values()]);
    sessionStorage.setItem("sweeplab", folder);
  } catch {
    // With no folder, the program says that work will not be autosaved.
  }

  /** @param {string} name */
  async function readAgain(name) {
    const file = await done(database.transaction("files").objectStore("files").get(name));
    if (unwritten.has(name)) return;
    if (file) kept.set(name, file);
    else kept.delete(name);
  }

  let hasFailed = false;
  /** @type {number | undefined} */
  let retry;

  /** Writes all that has changed, or none of it. */
  function flush() {
    clearTimeout(retry);
    const changes = [...unwritten].map((name) => ({ name, file: kept.get(name) }));
    const fail = (/** @type {Error | null} */ error) => {
      if (!hasFailed) complain(`Autosaving failed, and will be tried again: ${error?.message || "the browser has no room"}`);
      hasFailed = true;
      clearTimeout(retry);
      retry = setTimeout(flush, RETRY_MS);
    };
    try {
      const transaction = database.transaction("files", "readwrite");
      const files = transaction.objectStore("files");
      for (const { name, file } of changes) {
        if (file) files.put(file);
        else files.delete(name);
      }
      transaction.onabort = () => fail(transaction.error);
      transaction.oncomplete = () => {
        hasFailed = false;
        for (const { name, file } of changes) if (kept.get(name) === file) unwritten.delete(name);
        otherTabs.postMessage(changes.map(({ name }) => name));
      };
      transaction.commit();
    } catch (error) {
      fail(error);
    }
  }

  /** @param {StoredFile | undefined} put @param {string} [removed] */
  function change(put, removed) {
    if (removed) {
      kept.delete(removed);
      unwritten.add(removed);
    }
    if (put) {
      kept.set(put.name, put);
      unwritten.add(put.name);
    }
    if (folder) flush();
  }

  return {
    folder: () => folder,
    hasFailed: () => hasFailed,
    names: () => [...kept.keys()].filter((name) => name.includes("/")),
    written: (/** @type {string} */ name) => kept.get(name)?.when ?? 0,
    read: (/** @type {string} */ name) => kept.get(name)?.text,
    write: (/** @type {string} */ name, /** @type {string} */ text) => change({ name, text, when: Date.now() }),
    rename: (/** @type {string} */ from, /** @type {string} */ name) => change({ ...kept.get(from), name }, from),
    remove: (/** @type {string} */ name) => change(undefined, name),
  };
}
