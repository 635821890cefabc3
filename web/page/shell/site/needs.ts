// What Moonlens needs of a browser, by the names that its makers use.

const NEEDS: Record<string, () => boolean> = {
  WebAssembly: () => typeof WebAssembly === "object",
  OffscreenCanvas: () => "transferControlToOffscreen" in HTMLCanvasElement.prototype,
  "module workers": hasModuleWorkers,
  "<dialog>": () => typeof HTMLDialogElement === "function",
  Popover: () => "showPopover" in HTMLElement.prototype,
  "CSS container queries": () => CSS.supports("container-type: size"),
  "CSS :has()": () => CSS.supports("selector(:has(a))"),
};

export function unmetNeeds(): string[] {
  return Object.keys(NEEDS).filter((name) => !NEEDS[name]?.());
}

/** A browser that has them reads the option `type`, before it finds that the address is invalid. */
function hasModuleWorkers(): boolean {
  let isRead = false;
  try {
    new Worker("http://", {
      get type(): WorkerType {
        isRead = true;
        return "module";
      },
    });
  } catch {
    // So no worker starts.
  }
  return isRead;
}
