import { defineConfig } from "@playwright/test";
import { chromium } from "../tests/support/browsers";

export default defineConfig({
  testMatch: "speed.ts",
  outputDir: "../build/bench",
  reporter: "list",
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 300_000 },
  use: { launchOptions: chromium },
});
