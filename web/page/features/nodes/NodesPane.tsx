import type { Signal } from "@preact/signals";
import { Move, SquareDashedMousePointer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { frontPane } from "../../core/state/layout.ts";
import { isPicking, selected } from "../../core/state/nodeSelection.ts";
import { useQuery } from "../../core/state/queries.ts";
import { Button } from "../../core/ui/Button.tsx";
import { dismissExplanation, isMoving } from "./adjust.ts";
import { Details } from "./Details.tsx";
import { LastTouch } from "./LastTouch.tsx";
import { text } from "./strings.ts";
import { Tree } from "./Tree.tsx";
import "./nodes.css";

/** The live tree, beside either the selected node or the story of the last touch. */
export function NodesPane() {
  const [side, setSide] = useState<"details" | "lastTouch">("details");
  const [folds, setFolds] = useState(new Map<number, boolean>());
  const [pages, setPages] = useState(new Map<number, number>());
  const tree = useQuery("nodeTree", {
    selected: selected.value,
    folds: [...folds],
    pages: [...pages],
  });
  const touch = useQuery("lastTouch");

  // A new selection must come into sight, whichever page of its siblings was showing.
  useEffect(() => setPages(new Map()), [selected.value]);
  useEffect(() => {
    if (touch) setSide("lastTouch");
  }, [touch?.frame]);
  useEffect(() => {
    if (isPicking.value || isMoving.value) setSide("details");
  }, [isPicking.value, isMoving.value]);
  useEffect(() => putToolsAway, []);

  return (
    <section class="nodes-pane" aria-label={text.label}>
      <div class="lens-strip">
        <Button
          label={text.pick}
          tip={text.pickTip}
          icon={SquareDashedMousePointer}
          look="quiet"
          aria-pressed={isPicking.value}
          onClick={() => toggle(isPicking)}
        />
        <Button
          id="move-nodes"
          label={text.move.label}
          tip={text.move.tip}
          icon={Move}
          look="quiet"
          aria-pressed={isMoving.value}
          onClick={() => toggle(isMoving)}
        />
        <span class="aside clipped">
          {isMoving.value ? text.move.help : tree && text.live(tree.liveNodes)}
        </span>
        <span class="spacer" />
        {(["details", "lastTouch"] as const).map((name) => (
          <Button
            key={name}
            label={text[name]}
            look="quiet"
            aria-pressed={side === name}
            onClick={() => setSide(name)}
          />
        ))}
      </div>
      <div class="nodes-body">
        <Tree
          tree={tree}
          onChoose={() => setSide("details")}
          onFold={(serial, isOpen) => setFolds(new Map(folds).set(serial, isOpen))}
          onPage={(parent, first) => setPages(new Map(pages).set(parent, first))}
        />
        {side === "details" ? <Details /> : <LastTouch touch={touch} />}
      </div>
    </section>
  );
}

/** Each tool takes the pointer from the program, so only one is out at a time. */
function toggle(tool: Signal<boolean>) {
  const wasOut = tool.value;
  putToolsAway();
  tool.value = !wasOut;
  if (tool.value) frontPane.value = "stage";
}

function putToolsAway() {
  isPicking.value = false;
  isMoving.value = false;
  dismissExplanation();
}
