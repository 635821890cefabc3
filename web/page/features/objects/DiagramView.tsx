import type { Ref } from "preact";
import type { Arrow, Diagram } from "../../../generated/moonlens.js";
import { CardView } from "./CardView.tsx";
import type { Layout } from "./layout.ts";
import { LEGEND_HEIGHT, Legend } from "./Marks.tsx";
import { CARD_WIDTH, FOLD_HEIGHT, LEGEND_WIDTH } from "./measures.ts";
import { Pressable } from "./Pressable.tsx";
import { foldId } from "./skeleton.ts";
import { text } from "./strings.ts";
import { widthAt, type Zoom } from "./zoom.tsx";

const ORIGIN = { x: 0, y: 0 };

type Props = {
  diagram: Diagram;
  layout: Layout;
  zoom: Zoom;
  opened: number[];
  svgRef: Ref<SVGSVGElement>;
  onToggle: (card: number) => void;
  onUnfold: (classId: number) => void;
};

export function DiagramView({ diagram, layout, zoom, opened, svgRef, onToggle, onUnfold }: Props) {
  const width = Math.max(layout.width, LEGEND_WIDTH);
  const height = layout.height + LEGEND_HEIGHT;
  return (
    <svg
      ref={svgRef}
      class="diagram"
      viewBox={`0 0 ${width} ${height}`}
      style={{ width: widthAt(zoom, width) }}
    >
      <title>{text.diagram}</title>
      <marker
        id="diagram-head"
        viewBox="0 0 8 8"
        refX="8"
        refY="4"
        markerWidth="8"
        markerHeight="8"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path class="diagram-head" d="M0 0l8 4l-8 4z" />
      </marker>
      <rect class="diagram-ground" width={width} height={height} />
      {layout.routes.map((route, index) => (
        <ArrowView key={index} route={route} arrow={diagram.arrows[index]} />
      ))}
      {diagram.cards.map((card) => (
        <CardView
          key={card.id}
          card={card}
          corner={layout.corners.get(card.id) ?? ORIGIN}
          isOpen={opened.includes(card.id)}
          onToggle={() => onToggle(card.id)}
        />
      ))}
      {diagram.folds.map((fold) => {
        const { x, y } = layout.corners.get(foldId(fold)) ?? ORIGIN;
        const label = text.moreInstances(fold.count);
        return (
          <g key={fold.class} class="diagram-card fold" transform={`translate(${x} ${y})`}>
            <rect class="diagram-paper" width={CARD_WIDTH} height={FOLD_HEIGHT} rx={6} />
            <Pressable
              label={label}
              width={CARD_WIDTH}
              height={FOLD_HEIGHT}
              onPress={() => onUnfold(fold.class)}
            >
              <text class="diagram-aside" x={10} y={18}>
                {label}
              </text>
            </Pressable>
          </g>
        );
      })}
      <Legend x={8} y={layout.height} />
    </svg>
  );
}

/** A route with no arrow of its own joins a fold to its class. */
function ArrowView({
  route,
  arrow,
}: {
  route: Layout["routes"][number];
  arrow: Arrow | undefined;
}) {
  const { x, y } = route.start;
  const lines = arrow ? text.arrows[arrow.kind] : [];
  return (
    <g
      class={`diagram-arrow ${arrow?.kind ?? "fold"}`}
      data-changed={arrow?.isChanged || undefined}
    >
      <path d={route.path} marker-end="url(#diagram-head)" />
      {lines.map((line, index) => (
        <text key={line} x={x + 2} y={y - 6 + index * 19}>
          {line}
        </text>
      ))}
    </g>
  );
}
