// Keeps each version of the site in a cache that is named for its content. A start takes the newest
// that is whole, and a running page keeps to its own, whose files are in a folder of that name.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// scripts/lib/make_site.py fills these in.
const version = "@VERSION@";
const files = "@FILES@".split(" ");
const { scope } = worker.registration;
const cacheName = `${scope} ${version}`;

/**
 * @param {string} file
 * @param {RequestCache} cache
 */
async function fetchWhole(file, cache) {
  const response = await fetch(file.replace(/\.wasm$/, ".bin"), { cache });
  const isOfThisVersion = file !== "./" || (await response.clone().text()).includes(version);
  if (!response.ok || !isOfThisVersion)
    throw new Error(`${file} is missing from version ${version}.`);
  if (!file.endsWith(".wasm"))
    return response;
  const unpacked = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

/** Oldest first. */
async function cacheNames() {
  return (await caches.keys()).filter(name => name.startsWith(`${scope} `));
}

/** @param {string[]} names */
function remove(names) {
  return Promise.all(names.map(name => caches.delete(name)));
}

async function install() {
  const cache = await caches.open(cacheName);
  // At a first visit the page has just fetched most of them.
  const first = worker.registration.active ? "no-cache" : "force-cache";
  /** @param {string} file */
  const keep = async file => {
    if (!await cache.match(file))
      await cache.put(file, await fetchWhole(file, first).catch(() => fetchWhole(file, "reload")));
  };
  await Promise.all(files.map(keep));
  // The page itself comes last, and so marks its cache as whole.
  await keep("./");
  // A site may go back to an earlier version.
  const names = await cacheNames();
  await remove(names.slice(names.indexOf(cacheName) + 1));
  await worker.skipWaiting();
}

async function newestPage() {
  const names = await cacheNames();
  for (let place = names.length - 1; place >= 0; --place) {
    const page = await caches.match(scope, { cacheName: names[place], ignoreVary: true });
    if (page)
      return remove(names.slice(0, place)).then(() => page);
  }
}

/** @param {Request} request */
async function answer(request) {
  const file = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return await (file === scope ? newestPage() : caches.match(file, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", event => event.waitUntil(install()));
worker.addEventListener("activate", event => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", event => event.respondWith(answer(event.request)));
