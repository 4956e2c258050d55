import { expect, type Locator, type Page } from "@playwright/test";

/** Runs the page's installed clock on, past one deadline after another, until `alert` says so. */
export async function waitOut(page: Page, alert: Locator, text: string): Promise<void> {
  await expect(async () => {
    await page.clock.fastForward(11_000);
    await expect(alert.filter({ hasText: text })).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 30_000 });
}
