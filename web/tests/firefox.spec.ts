// The main job in Firefox. Playwright drives only its own build of that, so this uses Puppeteer.

import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "puppeteer-core";
import { program } from "./support/browsers";
import { expect, test, urlOf } from "./support/page";
import { fixture } from "./support/workbooks";

test("in Firefox a workbook comes back solved, also after a reload", async ({ html, command }) => {
  const downloads = join(command.folder, "downloads");
  mkdirSync(downloads);
  const browser = await launch({
    browser: "firefox",
    executablePath: program("FIREFOX", "firefox-esr", "firefox"),
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    const heading = () => page.evaluate(() => document.querySelector("h1")?.textContent);

    await page.goto(urlOf(html));
    await expect.poll(heading).toContain("Drop a spreadsheet");
    await (await page.$("input#files"))?.uploadFile(command.put(fixture("puzzle.xlsx")));
    await expect.poll(heading).toContain("One solution");
    await page.reload();
    await expect.poll(heading).toContain("One solution");
    await page.click("button.primary");

    const path = join(downloads, "puzzle.solved.xlsx");
    const isWhole = () =>
      existsSync(path) && readdirSync(downloads).length === 1 && readFileSync(path).length > 0;
    await expect.poll(isWhole).toBe(true);
    command.run(["puzzle.xlsx"]);
    command.expectSame(readFileSync(path), "puzzle.solved.xlsx");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
