// Each browser in a real window, with the X server's own clicks and keys: simulated keys never meet
// the browser's shortcuts.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { makeFolder, serve, until } from "./driver.js";

const quietFirefox = {
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "termsofuse.bypassNotification": true,
  "webgl.force-enabled": true,
};

const commands = {
  Chromium: home => [
    "chromium", `--user-data-dir=${home}`, "--no-first-run", "--enable-unsafe-swiftshader", "--disable-quic",
    "--disable-background-networking", "--disable-component-update", "--disable-sync", "--password-store=basic",
    ...process.getuid() === 0 ? ["--no-sandbox"] : [],
  ],
  Firefox(home) {
    const lines = Object.entries(quietFirefox).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    writeFileSync(join(home, "user.js"), lines.join(""));
    return ["firefox-esr", "--no-remote", "--profile", home];
  },
  WebKitGTK: () => [globSync("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0], "--geometry=1000x800"],
};

function run(t, [program, ...args], env) {
  const child = spawn(program, args, { detached: true, stdio: "ignore", env: { ...process.env, ...env } });
  const ended = new Promise(resolve => child.on("exit", resolve));
  t.after(() => child.exitCode === null && process.kill(-child.pid, "SIGKILL") && ended);
}

const xdotool = (...args) => execFileSync("xdotool", args.map(String));

for (const [name, command] of Object.entries(commands)) {
  test(`${name} plays, keeps a move, and leaves the game its keys`, async t => {
    const [host, home] = [await serve(t), await makeFolder()];
    let seen = { items: [] };
    host.onPost = body => seen = JSON.parse(body);
    host.change = (path, bytes) => {
      if (path === "probe.js")
        return readFileSync(new URL("probe.js", import.meta.url));
      return path === "index.html" ? `${bytes}`.replace("</body>", "<script src=probe.js></script></body>") : bytes;
    };
    const find = start => seen.items.findLast(([label]) => label.startsWith(start));
    const item = start => until(() => `"${start}" in ${seen.status} ${seen.items.map(([label]) => label)} ${seen.errors}`, () => find(start));
    const findOffset = () => until("the page", () => xdotool("mousemove", 600, 500, "mousemove", 610, 510) && seen.offset);
    const click = async start => {
      const [, left, top, width, height] = await item(start);
      const [x, y] = [seen.offset[0] + left + width / 2, seen.offset[1] + top + height / 2].map(Math.round);
      xdotool("mousemove", x, y, "click", 1);
    };
    run(t, ["openbox"]);
    run(t, [...command(home), `${host.url}#PROX1-04231-9NGES`], { HOME: home, LANG: "en_GB.UTF-8", LANGUAGE: "en" });
    await item("Board");
    await findOffset();
    await click("Row 1, column 2");
    await item("1 move");
    xdotool("key", "alt+n");
    await item("Row 10, column 10");
    xdotool("key", "F5");
    await item("Shared · 1 move");

    await findOffset();
    await click("Play Lasso");
    await item("0 units selected");
    xdotool("key", "ctrl+a", "ctrl+2");
    await item("6 units selected");
    await click("Field");
    await item("0 units selected");
    xdotool("key", "2");
    await item("6 units selected");
    assert.deepEqual(seen.errors, []);
  });
}
