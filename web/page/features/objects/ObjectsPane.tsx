import { FoldVertical, Maximize2, Minimize2 } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isStepping } from "../../core/state/modes.ts";
import { runningProject } from "../../core/state/playback/run.ts";
import { useQuery } from "../../core/state/queries.ts";
import { selection } from "../../core/state/selection.ts";
import { IconButton } from "../../core/ui/Button.tsx";
import { svgOf } from "../../core/ui/diagramFiles.ts";
import { followListKeys } from "../../core/ui/keys.ts";
import { SaveDiagram } from "../../core/ui/SaveDiagram.tsx";
import { DiagramView } from "./DiagramView.tsx";
import { arrange } from "./layout.ts";
import { skeletonOf } from "./skeleton.ts";
import { text } from "./strings.ts";
import { type Zoom, ZoomButtons } from "./zoom.tsx";
import "./objects.css";

let seriesBegun = 0;

export function ObjectsPane() {
  const [opened, setOpened] = useState<number[]>([]);
  const [unfolded, setUnfolded] = useState<number[]>([]);
  const [zoom, setZoom] = useState<Zoom>("fit");
  const [isEnlarged, setEnlarged] = useState(false);
  const svg = useRef<SVGSVGElement>(null);
  const diagram = useDiagram(opened, unfolded);

  const skeleton = diagram && skeletonOf(diagram, opened);
  const layout = useMemo(() => skeleton && arrange(skeleton), [JSON.stringify(skeleton)]);
  const isDrawn = diagram && layout && diagram.cards.length > 0;

  const fold = () => {
    setOpened([]);
    setUnfolded([]);
  };
  useEffect(fold, [runningProject.value]);
  useEffect(() => reveal(svg.current, "[aria-current]"), [selection.value, layout]);
  useEffect(
    () => reveal(svg.current, ".diagram-card[data-new], .diagram-card .diagram-change"),
    [diagram],
  );

  return (
    <section
      class="objects-pane"
      aria-label={text.label}
      data-enlarged={isEnlarged || undefined}
      onKeyDown={(event) => event.key === "Escape" && setEnlarged(false)}
    >
      <div class="lens-strip">
        <ZoomButtons zoom={zoom} svg={svg} onZoom={setZoom} />
        <IconButton
          label={text.foldAll}
          icon={FoldVertical}
          disabled={opened.length + unfolded.length === 0}
          onClick={fold}
        />
        <span class="aside clipped">{diagram?.omitted ? text.omitted(diagram.omitted) : ""}</span>
        <span class="spacer" />
        <SaveDiagram
          name="objects"
          draw={isDrawn ? () => svgOf(svg.current as SVGSVGElement) : undefined}
        />
        <IconButton
          label={isEnlarged ? text.shrink : text.enlarge}
          icon={isEnlarged ? Minimize2 : Maximize2}
          onClick={() => setEnlarged(!isEnlarged)}
        />
      </div>
      <div class="objects-body" ref={followListKeys}>
        {isDrawn ? (
          <DiagramView
            diagram={diagram}
            layout={layout}
            zoom={zoom}
            opened={opened}
            svgRef={svg}
            onToggle={(card) => setOpened(toggled(opened, card))}
            onUnfold={(classId) => setUnfolded(toggled(unfolded, classId))}
          />
        ) : (
          diagram && <p class="aside objects-note">{text.empty}</p>
        )}
      </div>
    </section>
  );
}

function useDiagram(opened: number[], unfolded: number[]) {
  const series = useMemo(() => ++seriesBegun, [isStepping.value, runningProject.value]);
  const { kind, serial = null } = selection.value ?? {};
  return useQuery("objects", {
    table: kind === "table" ? serial : null,
    node: kind === "node" ? serial : null,
    opened,
    unfolded,
    series: isStepping.value ? series : null,
  });
}

function toggled(ids: number[], id: number): number[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}

function reveal(svg: SVGSVGElement | null, selector: string): void {
  svg?.querySelector(selector)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
