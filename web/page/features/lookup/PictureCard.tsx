import type { Exit } from "../../../generated/moonlens.js";
import { Label, widthOf } from "./lettering.tsx";
import {
  EXIT_ROW,
  FOOTER,
  HEADER,
  hangOf,
  INDENT,
  PADDING,
  type PlacedStop,
  ROW,
  type Row,
  STEM,
  type Tone,
} from "./pictureLayout.ts";
import { text } from "./strings.ts";

const RADIUS = 9;

/** Each is drawn around its own middle. */
const ICONS: Record<Tone, string> = {
  miss: "M-3.5 -3.5l7 7M3.5 -3.5l-7 7",
  found: "M-4.5 0.5l3 3l6 -7",
  written: "M-4 4l0.8 -3l5 -5l2.2 2.2l-5 5z",
  called: "M-2 -5q-4 5 0 10M2 -5q4 5 0 10",
  shadowed: "M-5 0q5 -6 10 0q-5 6 -10 0M-4 -4l8 8",
};

/** One place searched, with what hangs under it. */
export function PictureCard({ stop }: { stop: PlacedStop }) {
  const { x, y, width, height, name, number, role = "", tone, rows, verdict, exit } = stop;
  if (name === undefined)
    return <rect class="awaited" x={x} y={y} width={width} height={height} rx={RADIUS} />;
  const room = width - 2 * PADDING;
  const indent = number ? INDENT : 0;
  const foot = height - FOOTER;
  const corner = (dx: number, dy: number) =>
    `a${RADIUS} ${RADIUS} 0 0 1 ${dx * RADIUS} ${dy * RADIUS}`;
  const footer = `M0 ${foot}H${width}V${height - RADIUS}${corner(-1, 1)}H${RADIUS}${corner(-1, -1)}z`;

  return (
    <g class={tone} transform={`translate(${x} ${y})`}>
      <rect class="paper" width={width} height={height} rx={RADIUS} />
      {number && <Badge x={PADDING + 7} y={HEADER / 2} number={number} />}
      <Label
        x={PADDING + indent}
        y={HEADER / 2}
        font="name"
        room={room - indent - PADDING - widthOf(role, "aside")}
      >
        {name}
      </Label>
      <Label x={width - PADDING} y={HEADER / 2} font="aside" ink="soft" anchor="end">
        {role}
      </Label>
      <path class="rule" d={`M0 ${HEADER}h${width}`} />
      {rows.map((row, index) => (
        <RowView
          key={index}
          row={row}
          y={HEADER + PADDING / 2 + (index + 0.5) * ROW}
          width={width}
        />
      ))}
      {tone && verdict && (
        <>
          <path class="tint" d={footer} />
          <Icon tone={tone} x={PADDING + 7} y={foot + FOOTER / 2} />
          <Label
            x={PADDING + INDENT}
            y={foot + FOOTER / 2}
            font="verdict"
            ink="toned"
            room={room - INDENT}
          >
            {verdict}
          </Label>
        </>
      )}
      <rect class="edge" width={width} height={height} rx={RADIUS} />
      {exit && <ExitBox exit={exit} top={height} width={width} />}
    </g>
  );
}

/** A hop's number, which its sentence has too. */
export function Badge({ x, y, number }: { x: number; y: number; number: number }) {
  return (
    <>
      <circle class="solid" cx={x} cy={y} r={8.5} />
      <Label x={x} y={y} font="verdict" ink="reversed" anchor="middle">
        {`${number}`}
      </Label>
    </>
  );
}

function Icon({ tone, x, y }: { tone: Tone; x: number; y: number }) {
  return (
    <path
      class="icon"
      transform={`translate(${x} ${y})`}
      d={ICONS[tone]}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

function RowView({ row, y, width }: { row: Row; y: number; width: number }) {
  if (row.kind === "note")
    return (
      <Label x={PADDING} y={y} font="aside" ink="soft">
        {row.words}
      </Label>
    );
  if (row.kind === "field")
    return (
      <>
        {row.isSought && <rect class="tint" y={y - ROW / 2} width={width} height={ROW} />}
        {row.isSought && <rect class="solid" y={y - ROW / 2} width={3} height={ROW} />}
        <Pair name={row.key} value={row.value} y={y} width={width} isSought={row.isSought} />
      </>
    );
  const left = PADDING * (row.depth + 1);
  const x = row.outcome ? left + 16 : left;
  return (
    <g class={row.outcome}>
      {row.outcome && <Icon tone={row.outcome} x={left + 5} y={y} />}
      <Label
        x={x}
        y={y}
        font={row.outcome ? "verdict" : "code"}
        ink={row.outcome && "toned"}
        room={width - x - PADDING}
      >
        {row.words}
      </Label>
    </g>
  );
}

type PairProps = { name: string; value: string; y: number; width: number; isSought: boolean };

/** Where both do not fit, the key has at least two thirds of the room. */
function Pair({ name, value, y, width, isSought }: PairProps) {
  const font = isSought ? "sought" : "code";
  const room = width - 3 * PADDING;
  const keyRoom = Math.min(
    widthOf(name, font),
    Math.max(room - widthOf(value, font), (room * 2) / 3),
  );
  return (
    <>
      <Label x={PADDING} y={y} font={font} room={keyRoom}>
        {name}
      </Label>
      <Label
        x={width - PADDING}
        y={y}
        font={font}
        ink={isSought ? "toned" : "soft"}
        anchor="end"
        room={room - keyRoom}
      >
        {value}
      </Label>
    </>
  );
}

function ExitBox({ exit, top, width }: { exit: Exit; top: number; width: number }) {
  const [y, room] = [top + STEM, width - 2 * PADDING];
  const box = { y, width, height: hangOf(exit) - STEM, rx: 6 };
  const stem = <path class="wire" d={`M${PADDING + 7} ${top}v${STEM}`} />;
  if (exit.kind !== "metatable")
    return (
      <g class="miss">
        {stem}
        <rect class={exit.kind === "end" ? "awaited" : "paper edge"} {...box} />
        <Label
          x={width / 2}
          y={y + EXIT_ROW / 2}
          font="aside"
          ink="soft"
          anchor="middle"
          room={room}
        >
          {exit.label}
        </Label>
      </g>
    );
  const second = y + 1.5 * EXIT_ROW;
  return (
    <g class={exit.value === null ? "miss" : "onward"}>
      {stem}
      <Label x={PADDING + 14} y={top + STEM / 2} font="aside" ink="soft">
        {text.metatable}
      </Label>
      <rect class="paper edge" {...box} />
      <Label x={PADDING} y={y + EXIT_ROW / 2} font="aside" room={room}>
        {exit.name}
      </Label>
      <path class="rule" d={`M0.5 ${y + EXIT_ROW}h${width - 1}`} />
      {exit.value === null ? (
        <Label x={PADDING} y={second} font="verdict" ink="soft">
          {text.lacks(exit.field)}
        </Label>
      ) : (
        <Pair name={exit.field} value={exit.value} y={second} width={width} isSought />
      )}
    </g>
  );
}
