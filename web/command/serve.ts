import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { gzip } from "node:zlib";
import { lookup } from "mrmime";
import { DEFAULT_PORT } from "./help.ts";
import { printLines } from "./output.ts";
import { Refusal, refusing, wholeNumber } from "./refusal.ts";
import { commandFolder, siteFolder } from "./wasm.ts";

/** From `vite.config.ts`, which gives the pages the same one. */
declare const POLICY: string;

const FLAGS = { port: { type: "string" }, host: { type: "string", default: "127.0.0.1" } } as const;
const ANY_FREE_PORT = 0;
const HEADERS = {
  "content-security-policy": POLICY,
  vary: "accept-encoding",
  "x-content-type-options": "nosniff",
};

export async function serve(args: string[]): Promise<number> {
  const { host, port } = refusing(() => parseArgs({ args, options: FLAGS })).values;
  const server = createServer(answerFrom(new Map(readSite(siteFolder, "/"))));
  const listening =
    port === undefined
      ? listen(server, host, DEFAULT_PORT).catch(() => listen(server, host, ANY_FREE_PORT))
      : listen(server, host, wholeNumber("--port", port, 65535));
  const address = await listening.catch((error: Error) => {
    throw new Refusal(`Cannot serve: ${error.message}`);
  });
  const name = host.includes(":") ? `[${host}]` : host;
  printLines([`Moonlens is at http://${name}:${address.port}/`]);
  return 0;
}

async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  await once(server.listen(port, host), "listening");
  return server.address() as AddressInfo;
}

/** The site is read once, so no request's path ever reaches the disk. */
function* readSite(folder: string, url: string): Generator<[string, Buffer]> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    const entryUrl = url + encodeURIComponent(entry.name);
    if (entry.isFile()) yield [entryUrl, readFileSync(path)];
    else if (entry.isDirectory() && path !== commandFolder) yield* readSite(path, `${entryUrl}/`);
  }
}

function answerFrom(site: Map<string, Buffer>): RequestListener {
  const packed = new Map<Buffer, Promise<Buffer>>();
  const gzipped = (file: Buffer) => {
    const body = packed.get(file) ?? promisify(gzip)(file);
    packed.set(file, body);
    return body;
  };

  return async ({ method, headers, url = "/" }, response) => {
    const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const file = site.get(path);
    if (method !== "GET" && method !== "HEAD")
      response.writeHead(405, { allow: "GET, HEAD" }).end();
    else if (!file) response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    else {
      const type = lookup(path) ?? "application/octet-stream";
      const takesGzip = /\bgzip\b/.test(headers["accept-encoding"] ?? "");
      if (takesGzip) response.setHeader("content-encoding", "gzip");
      const body = takesGzip ? await gzipped(file) : file;
      // An asset's name changes with its content, so none is downloaded twice.
      const caching = path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache";
      response
        .writeHead(200, { ...HEADERS, "cache-control": caching, "content-type": type })
        .end(body);
    }
  };
}
