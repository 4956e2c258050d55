import { defineConfig } from "@playwright/test";
import { chromium, firefox } from "./support/browsers.ts";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than two cores, as a test often waits for a frame or a timer.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // Making the offline copy is slow, so only the tests that need it allow it.
  use: {
    actionTimeout: 15_000,
    serviceWorkers: "block",
    contextOptions: { reducedMotion: "reduce" },
  },
  projects: [
    { name: "webkit", testMatch: /webkit.spec/, fullyParallel: false },
    { name: "chromium", testIgnore: /webkit.spec/, use: { launchOptions: chromium() } },
    {
      name: "firefox",
      grep: /@main-flow/,
      // `./dev` has said so if it found no Firefox.
      testIgnore: process.env.TTT_FIREFOX ? [] : /./,
      // This channel drives an ordinary Firefox, over WebDriver BiDi. Playwright is held
      // at 1.64, because later versions send a command that Firefox ESR 153 lacks.
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: firefox() },
    },
  ],
});
