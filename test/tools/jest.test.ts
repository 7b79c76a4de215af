import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { REPORTED, REQUIRING } from "../package/program.js";
import { folder, write } from "../package/user.js";
import { tool } from "./tool.js";

const project = dirname(write("jest/package.json", "{}"));
write(
  "jest/use.test.js",
  `${REQUIRING} test("use", async () => expect(await report()).toBe(${JSON.stringify(REPORTED)}));`,
);

test.each([
  ["its defaults", []],
  ["jsdom", ["--env=jsdom"]],
])("it runs in Jest with %s", (_, args) => {
  const result = tool("jest", [...args, "--no-watchman", "--cacheDirectory", join(folder, "caches/jest")], project);
  expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining("1 passed") });
});
