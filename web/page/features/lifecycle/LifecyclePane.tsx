import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { LaneMark, LanesView } from "../../../generated/moonlens.js";
import { selected } from "../../core/state/nodeSelection.ts";
import { command } from "../../core/state/playback/controls.ts";
import { mode, runningProject, view } from "../../core/state/playback/run.ts";
import { useQuery } from "../../core/state/queries.ts";
import { IconButton } from "../../core/ui/Button.tsx";
import { followListKeys } from "../../core/ui/keys.ts";
import { PlaceLink } from "../../core/ui/PlaceLink.tsx";
import { Lane } from "./Lane.tsx";
import { text } from "./strings.ts";
import "./lifecycle.css";

/** A lane for each node, with a mark for each thing that has happened to it. */
export function LifecyclePane() {
  const [filter, setFilter] = useState("");
  const [first, setFirst] = useState<number | null>(null);
  const [explained, setExplained] = useState<LaneMark | null>(null);
  const present = useQuery("lanes", { selected: selected.value, first, filter });

  // Going back to a mark would take the later ones away. They stay, to be gone to in their turn.
  const [kept, keep] = useState<{ lanes: LanesView; fuel: number } | null>(null);
  const fuel = view.value?.moment.fuel ?? 0;
  const lanes = kept && fuel <= kept.fuel ? kept.lanes : present;
  useEffect(() => keep(null), [runningProject.value, filter, first]);
  useEffect(() => {
    if (mode.value === "playing") keep(null);
  }, [mode.value]);
  useEffect(() => setExplained(null), [runningProject.value]);

  function visit(mark: LaneMark) {
    if (lanes && lanes !== kept?.lanes) keep({ lanes, fuel });
    command({ moment: mark.moment });
  }

  return (
    <section class="lifecycle-pane" aria-label={text.label}>
      <div class="lens-strip">
        <input
          class="text-field"
          type="search"
          aria-label={text.filter}
          placeholder={text.filter}
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <span class="spacer" />
        {lanes && <Pager lanes={lanes} onPage={setFirst} />}
      </div>
      <ul class="lanes" ref={followListKeys}>
        {lanes?.lanes.map((lane) => (
          <Lane
            key={lane.name.serial}
            lane={lane}
            now={fuel}
            onPoint={setExplained}
            onVisit={visit}
          />
        ))}
        {lanes?.total === 0 && <li class="lanes-note">{filter ? text.noMatch : text.none}</li>}
      </ul>
      <p class="lane-explanation" role="status">
        {explained?.sentence ?? text.help}{" "}
        {explained?.place && <PlaceLink place={explained.place} />}
      </p>
    </section>
  );
}

function Pager({ lanes, onPage }: { lanes: LanesView; onPage: (first: number) => void }) {
  const { first, pageSize, total, unrecorded } = lanes;
  return (
    <>
      <span class="aside clipped">
        {total > 0 && text.range(first + 1, first + lanes.lanes.length, total)}
        {unrecorded > 0 && ` · ${text.unrecorded(unrecorded)}`}
      </span>
      <IconButton
        label={text.earlier}
        icon={ChevronLeft}
        disabled={first === 0}
        onClick={() => onPage(first - pageSize)}
      />
      <IconButton
        label={text.later}
        icon={ChevronRight}
        disabled={first + pageSize >= total}
        onClick={() => onPage(first + pageSize)}
      />
    </>
  );
}
