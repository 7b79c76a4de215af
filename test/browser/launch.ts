// Finds and starts a browser, which is to talk to nothing but the tests' own server.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

const BROWSERS = {
  chromium: {
    variable: "CHROME_BIN",
    programs: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
    options: {
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        // Chromium refuses to start its sandbox as root.
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    },
  },
  firefox: {
    variable: "FIREFOX_BIN",
    programs: ["firefox", "firefox-esr"],
    options: {
      browser: "firefox",
      extraPrefsFirefox: {
        "app.normandy.enabled": false,
        "app.update.auto": false,
        "datareporting.policy.dataSubmissionEnabled": false,
        "dom.push.connection.enabled": false,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "network.dns.disabled": true,
        "toolkit.telemetry.enabled": false,
      },
    },
  },
};

export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}

export function findBrowser(name) {
  const { variable, programs } = BROWSERS[name];
  const found = process.env[variable] || findProgram(...programs);
  if (found && existsSync(found)) return found;
  throw new Error(`Cannot find ${name}. Install it on the PATH, or set ${variable} to its program.`);
}

export const launch = (name) => puppeteer.launch({ ...BROWSERS[name].options, executablePath: findBrowser(name) });
