// Where the panes go. A plan is a tree of splits with a pane at each leaf. Taking out the panes that
// are not shown, and dividing the page by each split in turn, gives every pane and divider a box.
// The panes themselves stay side by side in the document, so that a change of plan never rebuilds
// the editor or the canvas.

import { type Pane, shareOf } from "../core/state/layout.ts";

type Plan = Pane | Split;

export type Split = {
  /** What the user's share is remembered under, so it must never change. */
  name: string;
  axis: "x" | "y";
  /** The first side's usual share, in per cent. */
  usual: number;
  sides: [Plan, Plan];
};

/** In per cent of the room that the panes have. */
export type Box = { x: number; y: number; width: number; height: number };

export type Division = { split: Split; share: number; box: Box; firstPane: Pane };

export type Arrangement = { places: [Pane, Box][]; divisions: Division[] };

const WHOLE: Box = { x: 0, y: 0, width: 100, height: 100 };

function beside(name: string, usual: number, left: Plan, right: Plan): Split {
  return { name, axis: "x", usual, sides: [left, right] };
}

function above(name: string, usual: number, top: Plan, bottom: Plan): Split {
  return { name, axis: "y", usual, sides: [top, bottom] };
}

const FOR_WIDE_STAGE = beside(
  "columns",
  45,
  above("code", 75, "code", "console"),
  above("stage", 49, "stage", "lens"),
);

const FOR_TALL_STAGE = beside(
  "tall-columns",
  68,
  above("tall-code", 54, "code", beside("tall-console", 32, "console", "lens")),
  "stage",
);

export function desktopPlan(isStageTall: boolean): Plan {
  return beside("lesson", 24, "lesson", isStageTall ? FOR_TALL_STAGE : FOR_WIDE_STAGE);
}

/** On a phone, the pane in front comes with the one that helps to read it. */
export function phonePlan(front: Pane, isStageTall: boolean, isSideways: boolean): Plan {
  const pair = (usual: number, first: Pane, second: Pane) =>
    isSideways
      ? beside(`sideways-${front}`, front === "stage" ? 60 : 40, first, second)
      : above(`phone-${front}`, usual, first, second);
  switch (front) {
    case "lesson":
      return pair(62, "lesson", "code");
    case "stage":
      return pair(isStageTall ? 82 : 58, "stage", "console");
    case "lens":
      return pair(22, "code", "lens");
    default:
      return front;
  }
}

export function arrange(plan: Plan, shown: Pane[], box = WHOLE): Arrangement {
  if (typeof plan === "string") return { places: [[plan, box]], divisions: [] };
  const [first, second] = plan.sides;
  const firstPane = firstShown(first, shown);
  if (!firstPane) return arrange(second, shown, box);
  if (!firstShown(second, shown)) return arrange(first, shown, box);
  const share = shareOf(plan.name) ?? plan.usual;
  const before = arrange(first, shown, slice(box, plan.axis, 0, share));
  const after = arrange(second, shown, slice(box, plan.axis, share, 100));
  return {
    places: [...before.places, ...after.places],
    divisions: [...before.divisions, { split: plan, share, box, firstPane }, ...after.divisions],
  };
}

function firstShown(plan: Plan, shown: Pane[]): Pane | undefined {
  if (typeof plan === "string") return shown.includes(plan) ? plan : undefined;
  return firstShown(plan.sides[0], shown) ?? firstShown(plan.sides[1], shown);
}

/** The part of a box between two shares of it. */
export function slice(box: Box, axis: Split["axis"], from: number, to: number): Box {
  const side = axis === "x" ? "width" : "height";
  const unit = box[side] / 100;
  return { ...box, [axis]: box[axis] + from * unit, [side]: (to - from) * unit };
}

export function insetOf({ x, y, width, height }: Box): string {
  return `${y}% ${100 - x - width}% ${100 - y - height}% ${x}%`;
}
