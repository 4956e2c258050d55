import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { ROOT } from "./support/site.ts";

/** The native tests have built it. */
const TRICKY = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/tricky");
const FIRST_FREE = "import sys\nfor line in sys.stdin: print(line.split()[2][:2], flush=True)";

test("a tournament's page keeps names as text, and replays a game as its link has it", async ({
  page,
}) => {
  const folder = test.info().outputPath("class");
  const name = "<img src=x onerror=alert(1)><!--<script> Zoë & co";
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}_7_1_bot.py`), FIRST_FREE);
  const file = test.info().outputPath("tournament.html");
  const options = [
    "--rules",
    "tricky=90&clear=marked",
    "--games",
    "2",
    "--seed",
    "1",
    "--links",
    "--json",
  ];
  const told = execFileSync(TRICKY, ["tournament", folder, "perfect", "--html", file, ...options]);
  const turns: string[] = JSON.parse(told.toString()).links[1].link.split("moves=")[1].split(".");

  await page.goto(pathToFileURL(file).href);
  const names = await page.locator(".standings [scope=row]").allTextContents();
  expect(names.sort()).toEqual([name, "perfect"]);
  await expect(page.locator("img")).toHaveCount(0);
  await page.locator("[data-players]").first().click();
  await page.getByLabel("Game").selectOption({ index: 1 });
  const marks = new Map<string, string>();
  for (const [number, turn] of turns.entries()) {
    const [placed = "", struck = ""] = turn.split("-");
    marks.set(placed, number % 2 ? "O" : "X").delete(struck);
    await page.getByRole("button", { name: "Next" }).click();
    const squares = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];
    await expect(page.locator("[data-square]")).toHaveText(
      squares.map((it) => marks.get(it) ?? ""),
    );
  }
  await expect(page.locator("output")).toHaveText(`Turn ${turns.length} of ${turns.length}`);
});
