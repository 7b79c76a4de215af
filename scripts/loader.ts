// @assemblyscript/loader assigns `Object.hasOwn` as it loads, which fails under `node --frozen-intrinsics`. It needs
// that only for exported classes, which no kernel has, so the statement is left out of the bundle.

import type { Plugin } from "vite";

const POLYFILL = /^Object\.hasOwn = .*?^\};$/ms;

export function loaderWithoutPolyfill(): Plugin {
  return {
    name: "loader-without-polyfill",
    transform: (code, id) => (id.includes("@assemblyscript/loader") ? code.replace(POLYFILL, "") : undefined),
  };
}
