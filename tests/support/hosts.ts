import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const SITE = join(import.meta.dirname, "../../dist");

/** All that an old host knows: neither wasm nor a manifest. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A plain static host, on an origin of its own, that has dist/ under a sub-path. */
export async function startHost() {
  const base = "/school/lua%20class/";
  /** Files to give in place of the site's, or beside them. */
  const overrides = new Map<string, string>();
  const missed: string[] = [];

  const server = createServer(async ({ url }, response) => {
    const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const name = path.slice(base.length);
    const body =
      path.startsWith(base) &&
      (overrides.get(name) ?? (await readFile(join(SITE, name)).catch(() => false)));
    if (!body) missed.push(path);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`;
  return { url, overrides, missed, close: () => server.close().closeAllConnections() };
}

export type Host = Awaited<ReturnType<typeof startHost>>;
