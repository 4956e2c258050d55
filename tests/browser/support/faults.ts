import type { Page } from "@playwright/test";
import axe from "axe-core";

/** What axe finds wrong. */
export async function violations(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { run } = (window as unknown as { axe: typeof axe }).axe;
    const rules = { "target-size": { enabled: true } };
    const found = await run({ rules, resultTypes: ["violations"] });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  });
}

/** The boxes that overflow sideways, and the targets that are under 44 px. */
export function misfits(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
    const isSmall = (target: Element): boolean => {
      const box = (target.closest("label") ?? target).getBoundingClientRect();
      return box.width > 0 && Math.min(box.width, box.height) < 44;
    };
    return [
      ...all("html, dialog, .toolbar button").filter((box) => box.scrollWidth > box.clientWidth),
      ...all("button:not(.large .cell), input").filter(isSmall),
    ].map((element) => element.outerHTML.slice(0, 200));
  });
}

/** The words that leave the screen's side, spill from their box, or lie under something else. */
export function unreadable(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const root = document.querySelector("dialog") ?? document.body;
    // A sheet's title and the analysis board stay on top of whatever has scrolled under them.
    root.scrollTop = 0;
    scrollTo(0, 0);
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const words: { text: string; holder: Element; box: DOMRect }[] = [];
    while (walker.nextNode()) {
      const { parentElement: holder, textContent: text } = walker.currentNode;
      const isSpoken = holder?.closest(".unseen, .move-field:not(.open), .graph, .board, .in-hand");
      if (!text?.trim() || isSpoken || !holder?.checkVisibility()) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      words.push(...[...range.getClientRects()].map((box) => ({ text, holder, box })));
    }
    const solids = [...root.querySelectorAll("button:not(.cell), .board, .intro")];
    const isUnreadable = ({ holder, box }: (typeof words)[number]): boolean => {
      // A line's box is taller than its letters.
      const [top, bottom] = [box.top + box.height / 4, box.bottom - box.height / 4];
      const [left, right] = [box.left + 1, box.right - 1];
      const meets = (it: DOMRect) =>
        left < it.right && right > it.left && top < it.bottom && bottom > it.top;
      const fits = (it: DOMRect) =>
        left >= it.left && right <= it.right && top >= it.top && bottom <= it.bottom;
      const frame = holder.closest("button, .intro, .note, .status, .sheet, .page");
      const isClipped = (it: Element | null) =>
        it && getComputedStyle(it).overflow === "hidden" && it.scrollWidth > it.clientWidth;
      return (
        left < 0 ||
        right > innerWidth ||
        isClipped(holder.parentElement) ||
        (frame !== null && !fits(frame.getBoundingClientRect())) ||
        solids.some((it) => !it.contains(holder) && meets(it.getBoundingClientRect()))
      );
    };
    return words.filter(isUnreadable).map(({ text }) => text);
  });
}
