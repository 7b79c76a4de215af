// Runs the examples in the README and docs/. In a `js` block, `expression; // => value` is an assertion.
// In a `console` block, each `$ command` is followed by what it prints.

import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { pages } from "./pages.js";
import { folder, HAS_SHELL, INSTALLED, node, shell, write } from "./user.js";

const blocksOf = (language) =>
  pages.flatMap(({ page, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code], index) => ({
      page,
      number: index + 1,
      code,
    })),
  );

cpSync(join(INSTALLED, "examples"), join(folder, "examples"), { recursive: true });
// The frameworks that the manual shows. Only its programs see them.
mkdirSync(join(folder, "manual/node_modules"), { recursive: true });
for (const name of ["vue", "react", "react-dom", "react-test-renderer"]) {
  symlinkSync(resolve("node_modules", name), join(folder, "manual/node_modules", name), "junction");
}

test.each(blocksOf("js"))("$page: program $number runs and gives what it says", ({ code }) => {
  const checked = code.replace(/^( *)(.+); \/\/ => (.+)$/gm, "$1deepStrictEqual($2, $3);");
  expect(checked).not.toBe(code);
  const program = write("manual/example.mjs", `import { deepStrictEqual } from "node:assert";\n${checked}`);
  expect(node(program)).toMatchObject({ status: 0, stderr: "" });
});

test.runIf(HAS_SHELL).each(blocksOf("console"))("$page: session $number prints what it shows", ({ code }) => {
  for (const step of code.split(/^\$ /m).slice(1)) {
    const [command, ...shown] = step.split("\n");
    expect(shell(`${command} 2>&1`).stdout).toBe(shown.join("\n"));
  }
});

const anchorsOf = ({ text }) =>
  [...text.matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("$page: every link leads to a file, and to a heading of that", ({ page, text }) => {
  const links = [...text.matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : join(page);
    const target = pages.find((other) => join(other.page) === path);
    return !existsSync(path) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the page on installing names this version and the versions of Node that it admits", () => {
  const { version, engines } = JSON.parse(readFileSync(join(INSTALLED, "package.json"), "utf8"));
  const { text } = pages.find(({ page }) => page === "docs/install.md");
  expect(text).toContain(`moorefield-${version}.tgz`);
  for (const node of engines.node.match(/\d+\.\d+/g)) expect(text).toContain(node);
});
