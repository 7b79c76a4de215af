import { readdirSync, readFileSync } from "node:fs";

const manual = readdirSync("docs").filter((name) => name.endsWith(".md"));

/** The README and the manual. */
export const pages = ["README.md", ...manual.map((name) => `docs/${name}`)].map((page) => ({
  page,
  text: readFileSync(page, "utf8"),
}));
