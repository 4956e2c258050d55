import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "./support/site.ts";

/** A machine whose only programs are these shell scripts, and the few that `./dev` reads text with. */
function machine(scripts: Record<string, string>) {
  const folder = test.info().outputPath("bin");
  mkdirSync(folder, { recursive: true });
  for (const name of ["bash", "cp", "dirname", "env", "grep", "sed"]) {
    const path = execFileSync("which", [name], { encoding: "utf8" }).trim();
    symlinkSync(path, join(folder, name));
  }
  for (const [name, script] of Object.entries({ id: "echo 0", ...scripts })) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const env = { PATH: folder, HOME: folder };
  return (command: string) => {
    const run = spawnSync("bash", ["-euc", command], { cwd: ROOT, env, encoding: "utf8" });
    const [out, said] = [run.stdout, run.stderr].map((it) => it.replaceAll(`${folder}/`, ""));
    return { status: run.status, out, said };
  };
}

/** An apt that has only these packages. Each installs a program of its own name. */
const apt = (...packages: string[]) => ({
  "apt-cache": `case $2 in ${packages.join("|")}) echo "Candidate: 1.0";; *) echo "Candidate: (none)";; esac`,
  "apt-get": '[ "$1" = update ] || cp "$HOME/id" "$HOME/$4"',
});

/** Sets up the browsers, and prints what the tests are told of them. */
const SET_UP = `source tools/setup.sh; need_headless_chromium; need_firefox; need_webkit
  set +u; echo "$TTT_CHROMIUM,$TTT_FIREFOX,$TTT_WEBKIT"`;

// A browser in /Applications is found whatever the path.
const onlyOnLinux = (): void => test.skip(process.platform !== "linux");

test("in Git Bash, ./dev says at once to use WSL", () => {
  const { status, said } = machine({ uname: "echo MINGW64_NT-10.0-22631" })("./dev");
  expect([status, said]).toEqual([1, expect.stringContaining("run this in WSL")]);
});

test("on Debian, all three browsers are installed", () => {
  onlyOnLinux();
  const run = machine(apt("chromium-headless-shell", "firefox-esr", "webkit2gtk-driver"));
  const { out, said } = run(SET_UP);
  expect(out).toBe("chromium-headless-shell,firefox-esr,WebKitWebDriver\n");
  expect(said).not.toContain("Skipping");
});

test("on Ubuntu, no snap is used, and what is skipped is named", () => {
  onlyOnLinux();
  const run = machine({
    ...apt("chromium-browser", "firefox", "webkit2gtk-driver"),
    "chromium-browser": "exec /snap/bin/chromium",
    firefox: "exec /snap/bin/firefox",
    node: 'echo "$HOME/downloaded-chromium"',
    npx: 'cp "$HOME/id" "$HOME/downloaded-chromium"',
  });
  const { out, said } = run(SET_UP);
  expect(out).toBe("downloaded-chromium,,WebKitWebDriver\n");
  expect(said?.match(/^(Installing|Skipping) [^.\n]*/gm)).toEqual([
    "Installing Playwright's Chromium",
    "Skipping the tests in Firefox",
    "Installing webkit2gtk-driver xvfb xauth with apt-get",
  ]);
});

test("a browser that fails to install is not skipped", () => {
  onlyOnLinux();
  const run = machine({ ...apt("firefox-esr"), chromium: "", "apt-get": '[ "$1" = update ]' });
  const { status, said } = run(SET_UP);
  expect([status, said]).toEqual([1, expect.stringContaining("could not install firefox-esr")]);
});
