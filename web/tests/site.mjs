// The built site under a sub-path of a plain static server, and Chromium to visit it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const GEN = process.env.GEN ?? inRepository("target/debug/gen");

const SUB_PATH = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

export async function openSite() {
  /** The path and the bytes of each request. */
  const served = [];
  /** The ends of the paths that the server cannot deliver for now. */
  const lost = new Set();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith(SUB_PATH) ? inRepository(`web/dist/${path.slice(SUB_PATH.length)}`) : "";
    const isLost = [...lost].some((end) => path.endsWith(end));
    const bytes = isLost ? null : await readFile(file).catch(() => null);
    served.push({ path, bytes });
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"]).toString().trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  const url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return {
    url,
    served,
    lost,
    /** A visitor who has never been there. */
    async visit(hash = "", options = {}) {
      const context = await browser.newContext({
        locale: "en-US",
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      const page = await context.newPage();
      await page.goto(url + hash);
      await page.locator('main[aria-busy="false"]').waitFor();
      return page;
    },
    /** A page that is left open goes on loading a spare Python. */
    leave: () => Promise.all(browser.contexts().map((context) => context.close())),
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** A file of `tests/solutions`, with some text replaced. */
export function solution(name, ...edits) {
  return edits.reduce(
    (source, [old, next]) => {
      if (!source.includes(old)) throw new Error(`${name} has no ${old}`);
      return source.replace(old, () => next);
    },
    readFileSync(inRepository(`tests/solutions/${name}`), "utf8"),
  );
}

export const result = (page) => page.locator("section.result");

export const markedLines = async (page) =>
  (await page.locator(".cm-line.marked").allInnerTexts()).map((it) => it.trim());

/** Also confirms the chosen problem, so that the page need not recognise it. */
export async function paste(page, language, source) {
  await page.getByLabel("Problem", { exact: true }).dispatchEvent("change");
  await pasteAlone(page, language, source);
}

export async function pasteAlone(page, language, source) {
  await page.getByLabel("Language").selectOption({ label: language });
  await page.getByRole("textbox", { name: "Solution" }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Presses the button, and returns the text of the result. */
export async function find(page) {
  await page.locator("button.primary").click();
  const finished = page.locator('section.result[aria-busy="false"]').waitFor({ timeout: 150_000 });
  await finished.catch(async (cause) => {
    throw new Error(`the search is still at: ${await result(page).innerText()}`, { cause });
  });
  return result(page).innerText();
}

export const isOnScreen = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth;
  });
