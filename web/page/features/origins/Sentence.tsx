import type { Place, Prose } from "../../../generated/moonlens.js";
import { translated } from "../../core/base/language.ts";
import { strings } from "../../core/base/strings.ts";
import { shortNameOf } from "../../core/ui/PlaceLink.tsx";

/** Words and code, by turns. */
export function Sentence({ prose }: { prose: Prose }) {
  return (
    <span>
      {translated(prose).map((part, index) =>
        index % 2 === 1 ? <code key={index}>{part}</code> : part,
      )}
    </span>
  );
}

type LinkProps = {
  step: { text: Prose; place: Place | null; frame: number };
  isCurrent: boolean;
  onPress: () => void;
};

/** A sentence that leads to its line, and says where and when that is. */
export function SentenceLink({ step: { text, place, frame }, isCurrent, onPress }: LinkProps) {
  const where = [place && shortNameOf(place), frame > 0 && strings.frame(frame)];
  return (
    <button type="button" aria-current={isCurrent ? "step" : undefined} onClick={onPress}>
      <Sentence prose={text} /> <span class="aside">{where.filter(Boolean).join(" · ")}</span>
    </button>
  );
}
