// Fetches the page's files past every cache, and tells the tester what went wrong. It is no module, so that it also
// runs where modules are refused: from a disk, or from a server that sends them as plain text.
"use strict";

/**
 * The modules are imported through `site`, since a plain import would take them from the browser's cache.
 * @typedef {{
 *   "devices.js": typeof import("./devices.js"),
 *   "game.js": typeof import("./game.js"),
 *   "menu.js": typeof import("./menu.js"),
 *   "page.js": typeof import("./page.js"),
 *   "player.js": typeof import("../emscripten.js"),
 *   "thumbs.js": typeof import("./thumbs.js"),
 * }} Scripts
 */

/** An error whose message is meant for a tester. */
class Trouble extends Error {}

const site = {
  /** No cache has seen an address that ends in this. */
  visit: `?visit=${Date.now().toString(36)}${Math.random().toString(36).slice(2)}`,

  /** @param {string} name */
  addressOf: (name) => `./${name.split("/").map(encodeURIComponent).join("/")}${site.visit}`,

  /**
   * @param {string} what
   * @param {unknown} [cause]
   */
  badUpload: (what, cause) =>
    new Trouble(`${what}. Reload this page. If that does not help, ask whoever gave you this game to ` +
      "upload the whole folder again.", { cause }),

  /**
   * @param {string} name
   * @param {(count: number) => void} [onBytes]
   */
  async fetch(name, onBytes = () => {}) {
    const counter = new TransformStream({
      transform(chunk, onward) {
        onBytes(chunk.length);
        onward.enqueue(chunk);
      },
    });
    try {
      const response = await fetch(site.addressOf(name), { cache: "no-store" });
      if (!response.ok) throw site.badUpload(`${name} is missing`, `The server answered ${response.status}.`);
      const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
      return new Blob([bytes], { type: response.headers.get("Content-Type") ?? "" });
    } catch (error) {
      if (error instanceof Trouble) throw error;
      throw new Trouble(`${name} did not arrive whole. Check your connection, and reload this page.`);
    }
  },

  /**
   * @template {keyof Scripts} Name
   * @param {Name} name
   * @returns {Promise<Scripts[Name]>}
   */
  async import(name) {
    try {
      const script = await import(site.addressOf(name));
      if (Object.keys(script).length === 0) throw new Error("It ends early.");
      return script;
    } catch (error) {
      if (error instanceof Trouble) throw error;
      // A failed import does not say why.
      const { type } = await site.fetch(name);
      // Some hosts answer with a page of their own for a file that they lack.
      if (type.startsWith("text/html")) throw site.badUpload(`${name} is missing`);
      if (/(java|ecma)script/.test(type)) throw site.badUpload(`${name} is damaged`, error);
      throw new Trouble(`The server does not send ${name} as a script. Ask whoever gave you this game to have ` +
        "it send .js files as text/javascript.");
    }
  },

  /**
   * @template {HTMLElement} Kind
   * @param {string} id
   * @param {new () => Kind} kind
   */
  element(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw site.badUpload("page.html is damaged");
    return found;
  },

  hasFailed: () => document.documentElement.dataset.state === "failed",

  /** @param {unknown} error */
  fail(error) {
    if (site.hasFailed()) return;
    const unforeseen = "Something went wrong. Tell whoever gave you this game what stands below, and reload this page.";
    const { message, cause } = error instanceof Trouble ? error : { message: unforeseen, cause: error };
    site.element("reason", HTMLElement).textContent = message;
    site.element("detail", HTMLElement).textContent = cause instanceof Error ? cause.message : String(cause ?? "");
    document.documentElement.dataset.state = "failed";
  },
};

function loadStyle() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: site.addressOf("page.css") });
  document.head.append(link);
  return new Promise((done, failed) => {
    link.onload = done;
    link.onerror = () => failed(site.badUpload("page.css is missing"));
  });
}

async function start() {
  if (location.protocol === "file:")
    throw new Trouble("A browser plays this page only from a web server. In its folder, run " +
      "“python3 -m http.server”, and open the address that it prints.");
  // The next visit then has the newest of these two as well.
  for (const address of [location.href, "start.js"])
    fetch(address, { cache: "reload" }).then((got) => got.blob()).catch(() => {});
  const [markup] = await Promise.all([site.fetch("page.html"), loadStyle()]);
  document.body.insertAdjacentHTML("afterbegin", await markup.text());
  await (await site.import("page.js")).openPage();
}

addEventListener("DOMContentLoaded", () => start().catch(site.fail));
// Until here, index.html shows that this script did not run.
document.documentElement.dataset.state = "loading";
