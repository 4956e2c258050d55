import { expect, test } from "./support/test.ts";

const ROUNDS = 20;
const STEPS_PER_ROUND = 150;
const KEYS = [
  "Enter",
  "Space",
  "ArrowDown",
  "ArrowRight",
  "Tab",
  "5",
  "Escape",
  "Control+z",
  "Control+y",
];

/** A small seeded generator of numbers from 0 to 1. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** The board that a link to the standard game describes, worked out here and not by the page. */
function replay(link: URLSearchParams): string {
  const size = Number(link.get("size"));
  const marks = new Map<string, string>();
  for (const mark of link.get("from")?.split(".") ?? []) marks.set(mark.slice(1), mark.charAt(0));
  for (const [index, turn] of (link.get("moves")?.split(".") ?? []).entries()) {
    const [played = "", struck = ""] = turn.split("-");
    expect(marks.has(played)).toBe(false);
    marks.set(played, (index + Number(link.get("first") === "o")) % 2 ? "o" : "x").delete(struck);
  }
  const letters = [..."abcdefghijklmno".slice(0, size)];
  return letters
    .map((_, row) => letters.map((c) => marks.get(c + (row + 1)) ?? ".").join(""))
    .join(" ");
}

test("after thousands of random inputs, the board is still a replay of its link", async ({
  game,
  page,
  site,
}) => {
  test.setTimeout(600_000);
  site.relays = "";
  const random = seeded(2026);
  const seen = new Set<string>();
  await game.open();
  for (let round = 0; round < ROUNDS; round++) {
    for (let step = 0; step < STEPS_PER_ROUND; step++) {
      const [kind, which] = [random(), random()];
      if (kind < 0.25) {
        await page.keyboard.press(KEYS[Math.floor(which * KEYS.length)] ?? "");
        continue;
      }
      const among = kind < 0.8 ? "[data-square]" : "button:not([data-square]), input, summary";
      const point = await page.evaluate(
        ({ among, which }) => {
          const dialog = document.querySelector("dialog");
          const targets = dialog?.querySelectorAll("button") ?? document.querySelectorAll(among);
          const target = targets[Math.floor(which * targets.length)];
          // Other games have rules that `replay` does not know.
          if (
            target?.matches(
              ".cards:not(.boards) button, [aria-label^=Puzzles], [aria-label^='Set up']",
            )
          )
            return { x: 0, y: 0 };
          target?.scrollIntoView({ block: "center" });
          const { x = 0, y = 0, width = 0, height = 0 } = target?.getBoundingClientRect() ?? {};
          return { x: x + width * (0.2 + 0.6 * which), y: y + height / 2 };
        },
        { among, which },
      );
      await page.mouse.click(point.x, point.y);
    }
    // Polled, because the machine may move between the two readings.
    await expect.poll(async () => replay(await game.link()) === (await game.marks())).toBe(true);
    seen.add(await game.marks());
    await (round % 2 ? game.reload() : game.open());
  }
  expect(seen.size).toBeGreaterThan(ROUNDS / 2);
});
