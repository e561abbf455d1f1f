// The browsers are the system's own, found on PATH or named in CHROMIUM and FIREFOX.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function program(setting: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error(`Install ${names.join(" or ")}, or give its path in ${setting}.`);
  return found;
}

export const chromium = {
  executablePath: program("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-quic"],
};
