// The worker in which programs run and the stage is painted.

import init, { Moonlens } from "../generated/moonlens.js";
import { Player } from "./player.ts";
import type { FromPlayer, ToPlayer } from "./protocol.ts";

let player: Player;
let requests = Promise.resolve();

function post(message: FromPlayer): void {
  self.postMessage(message);
}

/** A learner's errors are data, so whatever is thrown here is a fault of ours. */
function crash(cause: unknown): void {
  post({ kind: "crashed", cause: String(cause) });
}

/** Playing and stepping are not awaited: they go on beside later requests. */
async function serve(request: ToPlayer): Promise<void> {
  switch (request.kind) {
    case "start":
      await init({ module_or_path: request.module });
      player = new Player(new Moonlens(request.canvas), post);
      return;
    case "load": {
      const problem = await player.load(request.project);
      post({ kind: "loaded", run: request.run, problem });
      if (problem) player.stop();
      else player.play();
      return;
    }
    case "play":
      player.play();
      return;
    case "command":
      player.command(request.command, request.enterFramework);
      return;
    case "stop":
      player.stop();
      return post({ kind: "halted" });
    case "pause":
      return player.pause();
    case "seen":
      return player.seen();
    case "input":
      return player.input(request.input);
    case "resize":
      return player.resize(request.width, request.height);
    case "source":
      return post({ ...request, text: player.source(request.path) });
  }
}

self.onunhandledrejection = ({ reason }) => crash(reason);
self.onmessage = ({ data }: MessageEvent<ToPlayer>) => {
  requests = requests.then(() => serve(data)).catch(crash);
};
