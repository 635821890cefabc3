// Passes the mouse, fingers and keys from the canvas to the scene, and the canvas's size to the painter.

import type { Input, TouchPhase } from "../../../generated/moonlens.js";
import { send } from "../../core/state/playback/requests.ts";
import { stageHeight, stageWidth } from "../../core/state/playback/run.ts";

export function sendInput(input: Input): void {
  send({ kind: "input", input });
}

export function forwardTouches(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  // The engine numbers each finger with the lowest number that is free.
  const fingers: (number | undefined)[] = [];

  function touch(phase: TouchPhase, event: PointerEvent): void {
    const id = fingers.indexOf(event.pointerId);
    if (id < 0) return;
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * stageWidth.value;
    const y = ((box.bottom - event.clientY) / box.height) * stageHeight.value;
    sendInput({ kind: "touch", phase, id, x, y });
    if (phase === "up" || phase === "cancel") fingers[id] = undefined;
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const free = fingers.indexOf(undefined);
    fingers[free < 0 ? fingers.length : free] = event.pointerId;
    touch("down", event);
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", (event) => touch("move", event), { signal });
  canvas.addEventListener("pointerup", (event) => touch("up", event), { signal });
  canvas.addEventListener("pointercancel", (event) => touch("cancel", event), { signal });
}

export function forwardKeys(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const held = new Set<string>();

  function press(event: KeyboardEvent): void {
    const isTheBrowsers = /^(Tab|F\d+)$/.test(event.code) || event.ctrlKey || event.metaKey;
    if (isTheBrowsers) return;
    event.preventDefault();
    if (held.has(event.code)) return;
    held.add(event.code);
    sendInput({ kind: "key", code: event.code, down: true });
  }

  function release(code: string): void {
    if (held.delete(code)) sendInput({ kind: "key", code, down: false });
  }

  canvas.addEventListener("keydown", press, { signal });
  canvas.addEventListener("keyup", (event) => release(event.code), { signal });
  canvas.addEventListener("blur", () => held.forEach(release), { signal });
}

export function forwardSize(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  function report(): void {
    const box = canvas.getBoundingClientRect();
    const width = Math.round(box.width * devicePixelRatio);
    const height = Math.round(box.height * devicePixelRatio);
    if (width > 0 && height > 0) send({ kind: "resize", width, height });
  }

  function followRatio(): void {
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", followRatio, { signal, once: true });
    report();
  }

  const observer = new ResizeObserver(report);
  observer.observe(canvas);
  signal.addEventListener("abort", () => observer.disconnect());
  followRatio();
}
