// The worker in which programs run and the stage is painted.

import init, { fetchPartsWith, Moonlens, omitChinese } from "../generated/moonlens.js";
import { fetchPart, PartUnavailable } from "./fetchPart.ts";
import { Player } from "./player.ts";
import type { FromPlayer, ToPlayer } from "./protocol.ts";

let handle: Moonlens;
let player: Player;
let requests = Promise.resolve();
let hasCrashed = false;

function post(message: FromPlayer): void {
  self.postMessage(message);
}

/** A learner's errors are data, so whatever is thrown here is the network's fault, or ours. */
function crash(cause: unknown): void {
  // The handle is left broken, so later failures only follow from the first.
  if (hasCrashed) return;
  hasCrashed = true;
  if (cause instanceof PartUnavailable) post({ kind: "unfetched" });
  else post({ kind: "crashed", cause: String(cause) });
}

function fetchPartInSight(name: string): ArrayBuffer {
  post({ kind: "fetching", isFetching: true });
  try {
    const bytes = fetchPart(name);
    post({ kind: "fetching", isFetching: false });
    return bytes;
  } catch (error) {
    // Another request may meet the broken handle before this error has been caught.
    crash(error);
    throw error;
  }
}

/** Playing, stepping and replaying are not awaited: they go on beside later requests. */
async function serve(request: ToPlayer): Promise<void> {
  switch (request.kind) {
    case "start":
      await init({ module_or_path: request.module });
      fetchPartsWith(fetchPartInSight);
      handle = new Moonlens(request.canvas);
      handle.setLanguage(request.language);
      if (request.language === "en") omitChinese();
      player = new Player(handle, post);
      return;
    case "load":
      return player.load(request);
    case "cancelEdit":
      return player.cancelEdit();
    case "select":
      return player.select(request.node);
    case "play":
      player.play();
      return;
    case "command":
      player.command(request.command, request.enterFramework);
      return;
    case "pause":
      player.pause();
      return post({ kind: "halted" });
    case "seen":
      return player.seen();
    case "input":
      return player.input(request.input);
    case "resize":
      return player.resize(request.width, request.height);
    case "breakpoints":
      return player.setBreakpoints(request.breakpoints);
    case "query": {
      const result: unknown = Reflect.apply(handle[request.name], handle, request.args);
      return post({ kind: "answer", id: request.id, result });
    }
    case "source":
      return post({ ...request, text: player.source(request.path) });
  }
}

self.onunhandledrejection = (event) => {
  event.preventDefault();
  crash(event.reason);
};
self.onmessage = ({ data }: MessageEvent<ToPlayer>) => {
  requests = requests.then(() => serve(data)).catch(crash);
};
