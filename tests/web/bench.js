// The figures of `scripts/bench web`: Tercet beside an empty window, as a phone with a slowed CPU.

import { setTimeout as pause } from "node:timers/promises";
import { Tab, bless, built, makeDevice, phone, serve, until } from "./driver.js";

const slowdown = 4;
const cleanups = [];
const run = { after: cleanup => cleanups.push(cleanup) };
const median = values => values.toSorted((a, b) => a - b)[values.length >> 1];
const megabytes = bytes => `${(bytes / 1e6).toFixed(2)} MB`;
const milliseconds = time => `${Math.round(time)} ms`;

function report(name, figure, target = "") {
  console.log(`  ${name.padEnd(44)}${figure.padEnd(44)}${target && `target ${target}`}`);
}

function compare(name, [own, empty], format, target) {
  report(name, `${format(own)}, against ${format(empty)}: ${(own / empty).toFixed(2)}x`, target);
}

// This runs in the page, before the page's own scripts.
function watch() {
  const seen = window.seen = { tasks: [], draws: 0 };
  new PerformanceObserver(list => seen.tasks.push(...list.getEntries().map(task => task.duration)))
    .observe({ type: "longtask" });
  new MutationObserver(() => document.getElementById("cover")?.hidden && (seen.shownAt ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["hidden"] });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const instance = await instantiate(...values);
    seen.memory = Object.values(instance.exports).find(each => each instanceof WebAssembly.Memory);
    return instance;
  };
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    ++seen.draws;
    clear.call(this, mask);
  };
}

async function visit({ device, host }) {
  const tab = await Tab.open(run, device, host.url, slowdown);
  tab.shownAt = await until("the first frame", () => tab.page.evaluate(() => window.seen.shownAt));
  return tab;
}

const heapOf = tab => tab.page.evaluate(() => window.seen.memory.buffer.byteLength);

/** Frames in so many seconds. */
async function countFrames(tab, seconds) {
  await tab.page.evaluate(() => window.seen.draws = 0);
  await pause(1000 * seconds);
  return tab.page.evaluate(() => window.seen.draws);
}

async function measureVisits(sites) {
  for (const site of sites) {
    const tab = await visit(site);
    await tab.worksOffline();
    Object.assign(site, { bytes: site.host.bytes, heap: await heapOf(tab), times: [] });
    await tab.page.close();
  }
  for (let turn = 0; turn < 9; ++turn) {
    for (const site of sites) {
      const tab = await visit(site);
      site.times.push(tab.shownAt);
      await tab.page.close();
    }
  }
  compare("First visit", sites.map(site => site.bytes), megabytes, "1.6x");
  compare("Later visit, to the first frame", sites.map(site => median(site.times)), milliseconds, "1.5x");
  compare("Heap at the start", sites.map(site => site.heap), megabytes);
}

async function measurePlay(tab) {
  const longest = async (name, play) => {
    await tab.page.evaluate(() => window.seen.tasks = []);
    await play();
    await pause(1000);
    const task = Math.max(0, ...await tab.page.evaluate(() => window.seen.tasks));
    report(`Longest task: ${name}`, task ? milliseconds(task) : "under 50 ms", "200 ms");
  };
  const pressFor = async (names, sign) => {
    await tab.press(...names);
    await tab.item(sign);
  };
  await pause(8000);
  report("Frames in 5 idle seconds", `${await countFrames(tab, 5)}`, "0");
  await longest("opening Proximity", () => pressFor(["Play Proximity"], "Board"));
  await longest("a win", () => pressFor(["Row 2, column 2"], "You won"));
  await longest("sheets", () => pressFor(["Back", "All modes of Proximity", "Endless"], "Width"));
  for (const side of ["Width", "Height"])
    await tab.press(...Array(7).fill(`${side}: increase`));
  await longest("Endless, 12 by 12", () => pressFor(["Trios", /^Play$/], "Row 12, column 12"));
  await longest("a move and a hint", () => tab.press("Row 5, column 5", "Hint"));
  await longest("going home", () => pressFor(["Back", "Back"], "Play Words"));
  await longest("opening Words", async () => {
    await tab.page.evaluate(code => location.hash = code, bless);
    await tab.item(/^Enter$/);
  });
  await longest("the coach", () => pressFor(["Coach"], /words still fit$/));
  await tab.press("Close");
  await longest("three guesses and a win", () => tab.guess("fuzzy", "speed", "bless").then(() => tab.item("You won")));
  await longest("the review", () => pressFor(["Review"], /for this round/));
  await tab.press("Back", "Back");
  await longest("opening Lasso", () => pressFor(["Daily Lasso"], "Field"));
  await tab.press(/^All/);
  await tab.order(await tab.item("Field"));
  const secondsLeft = async () => {
    const [minutes, seconds] = (await tab.find("Time left")).name.match(/\d+/g).map(Number);
    return 60 * minutes + seconds;
  };
  await longest("a match of Banners", async () => {
    const before = await secondsLeft();
    const frames = await countFrames(tab, 60);
    report("A minute of Banners", `${before - await secondsLeft()} s of play, in ${frames} frames`, "60 s");
  });
  report("Heap after all that", megabytes(await heapOf(tab)), "128 MB");
}

try {
  console.log("web");
  const sites = [];
  for (const folder of ["web/site", "web/empty/site"]) {
    const device = await makeDevice(run, phone);
    await device.addInitScript(watch);
    sites.push({ device, host: await serve(run, built(folder)) });
  }
  await measureVisits(sites);
  await measurePlay(await visit(sites[0]));
} finally {
  await Promise.all(cleanups.map(cleanup => cleanup()));
}
