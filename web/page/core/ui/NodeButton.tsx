import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { NodeName } from "../../../generated/moonlens.js";
import { hovered, NO_NODE, select, selected } from "../state/nodeSelection.ts";
import "./node-button.css";

type Props = { name: NodeName; onChoose?: () => void; children?: ComponentChildren };

/** A node's name. Pointing at it outlines the node on the stage, and pressing selects it. */
export function NodeButton({ name, onChoose, children }: Props) {
  function choose() {
    select(name.serial);
    onChoose?.();
  }
  function point() {
    hovered.value = name.serial;
  }
  function leave() {
    if (hovered.peek() === name.serial) hovered.value = NO_NODE;
  }
  useEffect(() => leave, [name.serial]);

  return (
    <button
      type="button"
      class="node-button"
      aria-pressed={selected.value === name.serial}
      title={name.nativeClass ?? undefined}
      onClick={choose}
      onPointerEnter={point}
      onPointerLeave={leave}
    >
      <code class="clipped">
        {name.class} <span class="node-serial">#{name.serial}</span>
      </code>
      {children}
    </button>
  );
}
