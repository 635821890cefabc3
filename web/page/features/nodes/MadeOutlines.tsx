import { useRef } from "preact/hooks";
import { runningProject } from "../../core/state/playback/run.ts";
import { useQuery } from "../../core/state/queries.ts";
import { bytesOf, project } from "../../core/state/workspace.ts";
import { text } from "./strings.ts";
import "./overlay.css";

type Props = { file: string; line: number };

/** Thin outlines of the nodes that a line made. They stay while that line is being typed in. */
export function MadeOutlines({ file, line }: Props) {
  const lastAsRun = useRef<Props | null>(null);
  if (bytesOf(runningProject.value, file) === bytesOf(project.value, file))
    lastAsRun.current = { file, line };
  const isKnown = lastAsRun.current?.file === file && lastAsRun.current.line === line;
  return isKnown ? <Outlines file={file} line={line} /> : null;
}

function Outlines({ file, line }: Props) {
  const outlines = useQuery("nodesMadeBy", file, line);
  if (!outlines?.length) return null;
  return (
    <svg
      class="made-outlines"
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      role="img"
      aria-label={text.madeBy(outlines.length, line)}
    >
      {outlines.map((corners, index) => (
        <polygon key={index} points={corners.join(" ")} />
      ))}
    </svg>
  );
}
