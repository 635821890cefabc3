import type { FunctionName, Profile } from "../../../generated/moonlens.js";
import { translated } from "../../core/base/language.ts";
import { number } from "../../core/base/numbers.ts";
import { followListKeys } from "../../core/ui/keys.ts";
import { PlaceLink } from "../../core/ui/PlaceLink.tsx";
import { percent, text } from "./strings.ts";

/** Each bar lies under its caller's, and is as wide as its fuel. */
export function FlameGraph({ profile: { flames, functions, fuel } }: { profile: Profile }) {
  const rows = Math.max(0, ...flames.map((flame) => flame.depth + 1));
  return (
    <ol class="flames" aria-label={text.flames} style={{ "--rows": rows }} ref={followListKeys}>
      {flames.map(({ function: index, depth, start, total }) => {
        const called = functions[index]?.function;
        if (!called) return null;
        const name = translated(called.name);
        const where = called.place ? ` (${called.place.file}:${called.place.line})` : "";
        const whole = text.flame(name + where, number(total), percent(total, fuel));
        const label = (
          <>
            <span aria-hidden>{name}</span>
            <span class="unseen">{whole}</span>
          </>
        );
        return (
          <li
            key={`${depth} ${start}`}
            title={whole}
            data-owner={ownerOf(called)}
            style={{ "--depth": depth, "--start": start / fuel, "--share": total / fuel }}
          >
            {called.place ? <PlaceLink place={called.place}>{label}</PlaceLink> : <p>{label}</p>}
          </li>
        );
      })}
    </ol>
  );
}

function ownerOf({ place }: FunctionName) {
  if (!place) return "engine";
  return place.framework ? "framework" : "project";
}
