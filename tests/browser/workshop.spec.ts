import type { Locator, Page } from "@playwright/test";
import type { Game } from "./support/game.ts";
import { expect, test } from "./support/test.ts";

const PHONE = { width: 360, height: 740 };
const PROJECTOR = { width: 1280, height: 720 };

const offered = (page: Page, card: string): Locator =>
  page.locator(".stock").getByRole("button", { name: card, exact: true });

const cardsInAddress = ({ page }: Game): string | null =>
  new URLSearchParams(new URL(page.url()).hash.slice(1)).get("cards");

async function centreOf(page: Page, card: string): Promise<{ x: number; y: number }> {
  const box = await page.locator(`[data-card=${card}]`).boundingBox();
  if (!box) throw new Error(`${card} is not in view`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("a bot of cards is judged at each change, and its loss can be opened", async ({
  game,
  page,
}) => {
  const verdict = page.locator("[data-verdict]");
  await game.open();
  await game.toBench("Rules");
  for (const card of ["Win", "Block", "Stop a fork", "Centre"]) await offered(page, card).click();
  await expect(verdict).toHaveAttribute("data-verdict", "beaten");
  const loss = (await verdict.getAttribute("data-link")) ?? "";
  await offered(page, "Corner").click();
  await expect(verdict).toHaveAttribute("data-verdict", "unbeaten");
  await expect(page.locator(".milestones .done")).toHaveCount(2);

  await game.click("a1");
  await game.expectMarks("x.. .o. ...");
  await expect(page.locator(".lit")).toHaveAttribute("data-card", "centre");

  await game.open(loss);
  await game.expectOutcome(/^[xo]$/);
  await game.open("learn=cards");
  await expect(verdict).toHaveAttribute("data-verdict", "unbeaten");
});

test("cards are put in order by keyboard, by mouse and by finger", async ({ game, page }) => {
  await page.setViewportSize(PHONE);
  await game.open("learn=cards&cards=win.block.centre.edge");
  await page.locator("[data-card=edge] button").press("Enter");
  await game.button("Move earlier").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect.poll(() => cardsInAddress(game)).toBe("win.edge.block.centre");

  const [first, last] = [await centreOf(page, "win"), await centreOf(page, "centre")];
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  await page.mouse.move(last.x, last.y, { steps: 8 });
  await page.mouse.up();
  await page.mouse.move(first.x, first.y, { steps: 8 });
  await expect.poll(() => cardsInAddress(game)).toBe("edge.block.centre.win");

  const devtools = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: (typeof first)[]) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", last);
  for (let x = last.x; x >= first.x; x -= 20) await touch("touchMove", { x, y: last.y });
  await touch("touchEnd");
  await expect.poll(() => cardsInAddress(game)).toBe("win.edge.block.centre");
});

test("under lightning a bot’s odds stand beside Perfect’s, and nothing is unbeaten", async ({
  game,
  page,
}) => {
  await game.open("learn=cards&cards=win.block&tricky=50");
  const asX = page.locator(".bot-odds tbody").first().locator("td");
  await expect(asX).toHaveText(["31%", "30%", "39%", "46%", "27%", "27%"]);
  await expect(page.locator("[data-verdict]")).toHaveCount(0);
});

test("a search is counted, stepped both ways, and started from another position", async ({
  game,
  page,
}) => {
  const search = page.locator("[data-search]");
  await game.open("learn=search&algorithm=minimax");
  await expect(search).toHaveAttribute("data-nodes", "549946");
  await expect(page.locator(".node")).toHaveCount(10);
  await page.getByRole("button", { name: "Alpha-beta" }).click();
  await expect(search).toHaveAttribute("data-nodes", "18297");
  await expect(search).toHaveAttribute("data-value", "0");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await game.reload();
  await expect(game.status).toContainText("Step 2 of");
  await expect(page.locator(".node")).toHaveCount(18);
  await game.click("b2 b1");
  await expect(search).toHaveAttribute("data-value", "1");
  await game.flip("Tricky");
  await game.click("b2");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".node .chance")).toHaveText(["83.33%", "5.56%", "5.56%", "5.56%"]);
});

test("the matchboxes draw a bead, learn, are saved and are reset", async ({ game, page }) => {
  const boxes = page.locator("[data-matchboxes]");
  await game.open("learn=matchboxes");
  await expect(boxes).toHaveAttribute("data-boxes", "304");
  await expect(page.locator(".in-hand circle")).toHaveCount(24);
  await expect(page.locator(".boxes .drawn")).toHaveCount(1);
  await game.button("Train 100 games").dblclick();
  await expect(boxes).toHaveAttribute("data-games", "200");
  await game.open("learn=matchboxes");
  await expect(boxes).toHaveAttribute("data-games", "200");
  await game.press("Reset");
  await game.dialog.getByRole("button", { name: "Reset" }).click();
  await expect(boxes).toHaveAttribute("data-games", "0");
});

test("matchboxes whose box is empty resign, and the board says who has won", async ({
  game,
  page,
}) => {
  await game.open("learn=matchboxes");
  await game.press("Train 100 games");
  await page.locator('[data-games="100"]').waitFor();
  await page.evaluate(() => {
    const key = "tricky-tic-tac-toe:workshop/matchboxes";
    const saved = localStorage.getItem(key) ?? "";
    localStorage.setItem(key, saved.replace(/"0":\[.*?\]/, '"0":[0,0,0,0,0,0,0,0,0]'));
  });
  await game.open("learn=matchboxes");
  await game.expectOutcome("o");
  await expect(game.status).toContainText("resigns");
});

test("on a projector each bench needs no scrolling, and its QR code is large", async ({
  game,
  page,
}) => {
  await page.setViewportSize(PROJECTOR);
  for (const bench of ["cards&cards=win.block.stop-fork.centre.corner", "search", "matchboxes"]) {
    await game.open(`learn=${bench}`);
    for (const button of await page.locator("button").all()) {
      await expect(button).toBeInViewport({ ratio: 0.9 });
    }
  }
  await game.press("Show QR code");
  expect((await page.locator(".qr").boundingBox())?.height).toBeGreaterThan(500);
});
