// A whole lookup as one SVG, for a post or a slide: its heading, its cards, and its sentences.

import type { LookupView, Place } from "../../../generated/moonlens.js";
import { leadsOn } from "./ExitView.tsx";
import { clipped, type Font, Label, widthOf, wrapped } from "./lettering.tsx";
import { Badge, PictureCard } from "./PictureCard.tsx";
import {
  arrange,
  EXIT_ROW,
  GAP,
  HEADER,
  hangOf,
  INDENT,
  MARGIN,
  PADDING,
  type PlacedStop,
} from "./pictureLayout.ts";
import { text } from "./strings.ts";
import "./picture.css";

const MIN_WIDTH = 520;
const HEADING_HEIGHT = 28;
const LINE_HEIGHT = 21;
const SECTION_GAP = 20;
const SENTENCE_GAP = 5;
const TURN_RADIUS = 7;

type Props = { lookup: LookupView; place: Place | null; caption: string | undefined };

export function Picture({ lookup, place, caption }: Props) {
  const chain = arrange(lookup);
  const width = Math.max(MIN_WIDTH, chain.width);
  const chainTop = HEADING_HEIGHT + SECTION_GAP;
  let bottom = chainTop + chain.height + SECTION_GAP;
  const paragraphs = paragraphsOf(lookup, caption).map((paragraph) => {
    const top = bottom + (paragraph.font === "caption" ? PADDING : 0);
    const lines = wrapped(paragraph.words, paragraph.font, width - INDENT - 4);
    bottom = top + lines.length * LINE_HEIGHT + SENTENCE_GAP;
    return { ...paragraph, top, lines };
  });
  const whole = { width: width + 2 * MARGIN, height: bottom - PADDING + 2 * MARGIN };

  return (
    <svg class="lookup-picture" viewBox={`0 0 ${whole.width} ${whole.height}`}>
      <title>{`${text.label}: ${lookup.expression}`}</title>
      <rect class="ground" {...whole} />
      <g transform={`translate(${MARGIN} ${MARGIN})`}>
        <Heading lookup={lookup} place={place} width={width} />
        <g transform={`translate(0.5 ${chainTop + 0.5})`}>
          {chain.stops.map((stop, index) => {
            const next = chain.stops[index + 1];
            return (
              <g key={index}>
                {next && leadsOn(stop.exit) && <Arrow from={stop} to={next} />}
                <PictureCard stop={stop} />
              </g>
            );
          })}
        </g>
        {paragraphs.map(({ tone, number, font, top, lines }) => (
          <g key={top} class={tone} transform={`translate(0 ${top})`}>
            {number && <Badge x={9} y={LINE_HEIGHT / 2} number={number} />}
            {font === "caption" && (
              <rect class="solid" x={7.5} width={3} height={lines.length * LINE_HEIGHT} rx={1.5} />
            )}
            {lines.map((line, index) => (
              <Label key={index} x={INDENT + 4} y={(index + 0.5) * LINE_HEIGHT} font={font}>
                {line}
              </Label>
            ))}
          </g>
        ))}
      </g>
    </svg>
  );
}

type Paragraph = { words: string; font: Font; tone?: string; number?: number };

function paragraphsOf({ hops, sentence }: LookupView, caption: string | undefined): Paragraph[] {
  const paragraphs = hops.map(
    (hop, index): Paragraph => ({
      words: hop.sentence,
      font: "prose",
      tone: hop.outcome,
      number: index + 1,
    }),
  );
  if (sentence !== hops.at(-1)?.sentence) paragraphs.push({ words: sentence, font: "prose" });
  if (caption) paragraphs.push({ words: caption, font: "caption", tone: "onward" });
  return paragraphs;
}

/** "Reading a.b" while it goes on, and "a.b gives 1" once it is over. */
function Heading({
  lookup: { kind, expression, result },
  place,
  width,
}: Omit<Props, "caption"> & { width: number }) {
  const y = HEADING_HEIGHT / 2;
  const where = clipped(place ? `${place.file}:${place.line}` : "", "aside", width / 3);
  const room = width - widthOf(where, "aside") - PADDING;
  const outcome =
    result !== null && kind !== "metamethod"
      ? `${text.results[kind]} ${text.nameless.get(result) ?? result}`
      : "";
  const left = outcome ? 0 : widthOf(text.kinds[kind], "caption") + PADDING / 2;
  const code = clipped(expression.replace(/\s+/g, " "), "heading", room * 0.6);
  const chip = widthOf(code, "heading") + 2 * PADDING;
  const after = outcome ? chip + PADDING : 0;
  return (
    <g class="onward">
      <rect class="tint" x={left} width={chip} height={HEADING_HEIGHT} rx={6} />
      <Label x={left + chip / 2} y={y} font="heading" anchor="middle">
        {code}
      </Label>
      <Label x={after} y={y} font="caption" ink="soft" room={room - after}>
        {outcome || text.kinds[kind]}
      </Label>
      <Label x={width} y={y} font="aside" ink="soft" anchor="end">
        {where}
      </Label>
    </g>
  );
}

type Point = [x: number, y: number];

/** From an exit to the head of the next card, which may begin the next line. */
function Arrow({ from, to }: { from: PlacedStop; to: PlacedStop }) {
  const start: Point = [
    from.x + from.width,
    from.y + from.height + hangOf(from.exit) - EXIT_ROW / 2,
  ];
  const [lane, lowLane, endY] = [
    start[0] + GAP / 2 - 3,
    from.rowBottom + GAP / 2,
    to.y + HEADER / 2,
  ];
  const back: Point[] = [
    [lane, lowLane],
    [-GAP / 2, lowLane],
    [-GAP / 2, endY],
  ];
  const turns: Point[] = [[lane, start[1]], ...(to.y === from.y ? [[lane, endY] as Point] : back)];
  return (
    <>
      <path class="wire" d={rounded([start, ...turns, [to.x - 6, endY]])} />
      <path class="head" d={`M${to.x - 1} ${endY}l-8 -4.5v9z`} />
    </>
  );
}

/** A path of level and upright lines, with round corners. */
function rounded(points: Point[]): string {
  const near = ([x, y]: Point, [toX, toY]: Point) =>
    `${x + Math.sign(toX - x) * TURN_RADIUS} ${y + Math.sign(toY - y) * TURN_RADIUS}`;
  const parts = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (before && after) return `L${near(point, before)}Q${point.join(" ")} ${near(point, after)}`;
    return `${before ? "L" : "M"}${point.join(" ")}`;
  });
  return parts.join("");
}
