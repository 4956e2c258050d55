import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "./site.ts";

const list = (): { name: string; files: Record<string, string> } =>
  JSON.parse(readFileSync(join(DIST, "release.json"), "utf8"));

/** The name that the build gave this release. */
export function builtRelease(): string {
  return list().name;
}

/** Writes the release into `folder` as if it were another, and returns the folder. */
export function copyAsRelease(name: string, folder: string): string {
  const renamed = (text: string): string => text.replaceAll(builtRelease(), name);
  const release = JSON.parse(renamed(JSON.stringify(list())));
  const page = renamed(readFileSync(join(DIST, "index.html"), "utf8"));
  release.files["index.html"] = createHash("sha256").update(page).digest("base64");
  mkdirSync(folder, { recursive: true });
  for (const file of readdirSync(DIST)) {
    writeFileSync(join(folder, renamed(file)), readFileSync(join(DIST, file)));
  }
  writeFileSync(join(folder, "index.html"), page);
  writeFileSync(join(folder, "release.json"), JSON.stringify(release));
  return folder;
}

/** Unpacks a real build of an earlier release into `folder`, and returns the folder. */
export function earlierRelease(number: 1 | 2 | 3, folder: string): string {
  mkdirSync(folder, { recursive: true });
  const archive = join(ROOT, `tests/fixtures/release-${number}.tar.gz`);
  execFileSync("tar", ["-xzf", archive, "-C", folder]);
  return folder;
}
