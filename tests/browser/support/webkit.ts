import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import { path } from "./browsers.ts";
import { freePort } from "./site.ts";

/** Playwright cannot drive the system's WebKit, so this goes through WebDriver. */
export async function withWebKit(use: (driver: WebDriver) => Promise<void>): Promise<void> {
  const port = await freePort();
  const server = `http://127.0.0.1:${port}`;
  const command = ["-a", "-s", "-screen 0 1280x1024x24", path("TTT_WEBKIT"), `--port=${port}`];
  const group = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  try {
    await expect(() => fetch(`${server}/status`)).toPass();
    const builder = new Builder().usingServer(server).forBrowser("MiniBrowser");
    const driver = await builder.build();
    await driver.manage().setTimeouts({ implicit: 15_000 });
    await use(driver).finally(() => driver.quit());
  } finally {
    if (group.pid) process.kill(-group.pid);
  }
}
