import { defineConfig } from "@playwright/test";
import { chromium } from "../../tests/browser/support/browsers.ts";

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../../target/browser-benches",
  workers: 1,
  timeout: 900_000,
  reporter: "dot",
  use: { launchOptions: chromium() },
});
