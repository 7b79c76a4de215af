import { expect, test } from "vitest";
import { TARBALL, tool } from "./tool.js";

test("Are the Types Wrong finds no problem under any module resolution", () => {
  expect(tool("attw", [TARBALL, "--no-definitely-typed"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("No problems found"),
  });
});
