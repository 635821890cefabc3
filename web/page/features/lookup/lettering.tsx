// Text in the exported picture. SVG neither clips nor wraps, so both are done here by measuring.

const FONTS = {
  heading: { size: 15, weight: 600, family: "code" },
  prose: { size: 13.5, weight: 400, family: "ui" },
  caption: { size: 15, weight: 500, family: "ui" },
  name: { size: 13.5, weight: 700, family: "ui" },
  verdict: { size: 12, weight: 600, family: "ui" },
  aside: { size: 11.5, weight: 400, family: "ui" },
  code: { size: 12, weight: 400, family: "code" },
  sought: { size: 12, weight: 700, family: "code" },
};

export type Font = keyof typeof FONTS;

/** The file may be opened where the fonts are others, and a little wider. */
const SLACK = 1.05;

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

export function widthOf(words: string, font: Font): number {
  if (!ruler) return 0;
  const { size, weight, family } = FONTS[font];
  const families = getComputedStyle(document.documentElement).getPropertyValue(`--font-${family}`);
  ruler.font = `${weight} ${size}px ${families}`;
  return Math.ceil(ruler.measureText(words).width * SLACK);
}

export function clipped(words: string, font: Font, room: number): string {
  if (widthOf(words, font) <= room) return words;
  const [line = ""] = filled([...words], font, room - widthOf("…", font));
  return `${line}…`;
}

/** A Chinese character or a word, with the punctuation and spaces that must not begin a line. */
const UNBREAKABLE = /[“（]?(?:\p{Script=Han}|[^\s\p{Script=Han}]+)[，。、；：？！”）]*\s*/gu;

export function wrapped(words: string, font: Font, room: number): string[] {
  const broken = (piece: string) => (widthOf(piece, font) > room ? [...piece] : piece);
  const linesOf = (paragraph: string) =>
    filled(paragraph.match(UNBREAKABLE)?.flatMap(broken) ?? [], font, room);
  return words.split("\n").flatMap(linesOf);
}

function filled(pieces: string[], font: Font, room: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const piece of pieces) {
    if (line && widthOf((line + piece).trimEnd(), font) > room) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += piece;
  }
  return [...lines, line.trimEnd()];
}

type Props = {
  x: number;
  /** The middle of the line. */
  y: number;
  font: Font;
  /** A class of `picture.css`, for the colour. */
  ink?: "soft" | "toned" | "reversed";
  anchor?: "middle" | "end";
  room?: number;
  children: string;
};

export function Label({ x, y, font, ink, anchor, room, children }: Props) {
  const { size, weight, family } = FONTS[font];
  // Drawing programs disagree on `dominant-baseline`.
  const baseline = y + Math.round(size * 0.35);
  return (
    <text
      class={`${family} ${ink ?? ""}`}
      x={x}
      y={baseline}
      font-size={size}
      font-weight={weight}
      text-anchor={anchor}
    >
      {room === undefined ? children : clipped(children, font, room)}
    </text>
  );
}
