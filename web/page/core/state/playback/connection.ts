import type { FromPlayer, ToPlayer } from "../../../../worker/protocol.ts";
import { language } from "../../base/language.ts";
import { machineTier, wasmModule } from "../../base/wasm.ts";

/** The worker's slices take milliseconds, so one that is deaf for this long will never answer. */
const MAX_SILENCE_MS = 5000;

/** One player worker, and the canvas that it paints: a canvas can be handed over only once. */
export class Connection {
  readonly canvas = document.createElement("canvas");
  readonly #worker = new Worker(new URL("../../../../worker/player.worker.ts", import.meta.url), {
    type: "module",
  });
  readonly #receive: (message: FromPlayer) => void;
  #outbox: Promise<void>;
  /** False until it has started, and while it waits for the network. */
  #canAnswer = false;
  #watchdog: number | undefined;

  constructor(receive: (message: FromPlayer) => void) {
    this.#receive = receive;
    this.#worker.onmessage = ({ data }: MessageEvent<FromPlayer>) => {
      this.#canAnswer = !(data.kind === "fetching" && data.isFetching);
      clearTimeout(this.#watchdog);
      receive(data);
      if (data.kind === "update") requestAnimationFrame(() => this.send({ kind: "seen" }));
    };
    this.#worker.onerror = ({ message: cause }) =>
      // The event has no message if the worker's script could not be fetched.
      receive(cause === undefined ? { kind: "unfetched" } : { kind: "crashed", cause });
    const canvas = this.canvas.transferControlToOffscreen();
    this.#outbox = machineTier.ready.then(() => {
      const start: ToPlayer = { kind: "start", module: wasmModule, canvas, language };
      this.#worker.postMessage(start, [canvas]);
    });
  }

  /** Requests arrive in the order sent, so one that is not yet ready holds up those after it. */
  send(request: ToPlayer | Promise<ToPlayer>): void {
    this.#outbox = this.#outbox.then(async () => this.#post(await request));
  }

  #post(request: ToPlayer): void {
    this.#worker.postMessage(request);
    if (request.kind === "pause" && this.#canAnswer) {
      clearTimeout(this.#watchdog);
      const giveUp = () => this.#receive({ kind: "crashed", cause: "no answer" });
      this.#watchdog = window.setTimeout(giveUp, MAX_SILENCE_MS);
    }
  }

  close(): void {
    clearTimeout(this.#watchdog);
    this.#worker.terminate();
  }
}
