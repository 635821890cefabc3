// A slow link in front of a server. The browser's own throttling would miss what workers fetch.

import { once } from "node:events";
import { createServer, get } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const PACKET_BYTES = 4096;

/**
 * Each request waits out the latency, and all responses share the bandwidth, a packet at a time.
 * @param {string} origin
 * @param {{ bitsPerSecond: number, latencyMs: number }} link
 */
export async function throttled(origin, { bitsPerSecond, latencyMs }) {
  /** The bytes of each path's body that have crossed so far. @type {Map<string, number>} */
  const sent = new Map();
  let freeAt = 0;

  /** @param {number} bytes */
  function cross(bytes) {
    // A timer that fires late must not cost the link its time.
    const now = performance.now();
    freeAt = Math.max(freeAt, now - 5) + (8000 * bytes) / bitsPerSecond;
    return sleep(Math.max(0, freeAt - now));
  }

  const server = createServer(async ({ url = "/", headers }, response) => {
    const asked = once(get(new URL(url, origin), { headers }), "response");
    const [[answer]] = await Promise.all([asked, sleep(latencyMs)]);
    const body = await buffer(answer);
    response.writeHead(answer.statusCode, answer.headers);
    for (let at = 0; at < body.length && !response.destroyed; at += PACKET_BYTES) {
      const packet = body.subarray(at, at + PACKET_BYTES);
      await cross(packet.length);
      sent.set(url, (sent.get(url) ?? 0) + packet.length);
      response.write(packet);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}/`, sent, close };
}
