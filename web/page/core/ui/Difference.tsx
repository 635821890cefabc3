import { structuredPatch } from "diff";
import "./difference.css";

/** Past this many changed lines, a comparison would be slow and of no use. */
const MAX_CHANGED_LINES = 2000;

type Hunk = { oldStart: number; lines: string[] };

/** The runs of lines that differ, each line after its sign. Nothing if there are too many. */
export function hunksBetween(before: string, after: string): Hunk[] | undefined {
  const options = { context: 2, maxEditLength: MAX_CHANGED_LINES };
  return structuredPatch("", "", before, after, "", "", options)?.hunks;
}

export function Difference({ lines, caption }: { lines: string[]; caption?: string }) {
  return (
    <pre class="difference">
      {caption && <span class="aside">{caption}</span>}
      {lines.map(signed)}
    </pre>
  );
}

function signed(line: string) {
  const Line = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
  const indent = line.slice(1).search(/\S|$/);
  // Set apart, the sign cannot be taken for part of a comment's `--`.
  return <Line style={{ "--indent": indent }}>{`${line[0]} ${line.slice(1)}`}</Line>;
}
