import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { pages } from "../package/pages.js";
import { PRINTED, writePrograms } from "../package/program.js";
import { write } from "../package/user.js";
import { prepare, TARBALL, tool } from "./tool.js";

const newProject = (name) => dirname(write(`${name}/package.json`, "{}"));
const COMMAND = ["moorefield", "mines", write("managers/mines.txt", "*.")];

test("Yarn with Plug'n'Play imports it, requires it and runs its command", () => {
  const project = newProject("yarn");
  write("yarn/yarn.lock", "");
  prepare("yarn", ["add", `moorefield@file:${TARBALL}`], project);
  const [importing, requiring] = writePrograms("yarn");
  for (const { path } of [importing, requiring]) {
    expect(tool("yarn", ["node", path], project)).toMatchObject({ status: 0, stdout: PRINTED.stdout });
  }
  expect(tool("yarn", COMMAND, project).stdout).toBe("*1\n");
});

test("pnpm imports it, requires it and runs its command", () => {
  const project = newProject("pnpm");
  prepare("pnpm", ["add", TARBALL], project);
  for (const { path } of writePrograms("pnpm")) expect(tool("node", [path], project)).toEqual(PRINTED);
  expect(tool("pnpm", ["exec", ...COMMAND], project).stdout).toBe("*1\n");
});

// The real build would download its tools, so this repository has only our name and a build script.
// .ci/newest-node installs the real one, with npm 12.
test.each(["npm", "pnpm"])("the manual's line lets %s build a package from a git URL", (manager) => {
  const manifest = { name: "moorefield", version: "1.0.0", scripts: { prepare: "node build.cjs" } };
  const repository = dirname(write(`${manager}-repository/package.json`, JSON.stringify(manifest)));
  write(`${manager}-repository/build.cjs`, 'require("node:fs").writeFileSync("built", "");');
  const author = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgSign=false"];
  for (const args of [["init"], ["add", "."], ["commit", "-m", "test"]])
    prepare("git", [...author, ...args], repository);

  const [, line] = pages
    .find(({ page }) => page === "docs/install.md")
    .text.match(new RegExp(`^${manager} (.*URL.*)$`, "m"));
  const args = line.split(" ").map((word) => word.replace("URL", `git+${pathToFileURL(repository)}`));
  const project = newProject(`${manager}-from-git`);
  prepare(manager, args, project);
  expect(existsSync(join(project, "node_modules/moorefield/built"))).toBe(true);
});
