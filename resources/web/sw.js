// Serves one version of the site, whole, from a cache that is named for its content.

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

async function install() {
  const cache = await caches.open(cacheName);
  // At a first visit the page has just fetched most of them.
  const first = worker.registration.active ? "no-cache" : "force-cache";
  await Promise.all(files.map(async file => {
    if (!await cache.match(file))
      await cache.put(file, await fetchWhole(file, first).catch(() => fetchWhole(file, "reload")));
  }));
}

async function activate() {
  const older = (await caches.keys()).filter(name => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all(older.map(name => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const file = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return await caches.match(file, { cacheName, ignoreVary: true }) ?? fetch(request);
}

worker.addEventListener("install", event => event.waitUntil(install()));
worker.addEventListener("activate", event => event.waitUntil(activate()));
worker.addEventListener("fetch", event => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
