import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./site.ts";

const page = (): string => readFileSync(join(DIST, "index.html"), "utf8");

/** The name that the build gave this release. */
export function builtRelease(): string {
  return /name=release content=(\w+)/.exec(page())?.[1] ?? "";
}

/** Writes the release into `folder` as if it were another, and returns the folder. */
export function copyAsRelease(name: string, folder: string): string {
  const renamed = (text: string): string => text.replaceAll(builtRelease(), name);
  // The policy holds a hash of the page's script, which names the release's files.
  const unsealed = (text: string): string => text.replace(/<meta http-equiv[^>]*>/, "");
  mkdirSync(folder, { recursive: true });
  for (const file of readdirSync(DIST)) {
    const content = readFileSync(join(DIST, file));
    const isText = /\.(html|js)$/.test(file);
    writeFileSync(join(folder, renamed(file)), isText ? unsealed(renamed(`${content}`)) : content);
  }
  return folder;
}
