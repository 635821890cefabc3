// The parts of the course that the shell shows. The rest is fetched when it is first needed.

import { GraduationCap } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { notifyOfError } from "../state/notices.ts";
import { Button } from "../ui/Button.tsx";
import { dialog, lesson } from "./state.ts";
import { text } from "./strings.ts";

type Views = typeof import("./views.ts");

function useViews(isNeeded: boolean): Views | null {
  const [views, setViews] = useState<Views | null>(null);
  useEffect(() => {
    if (isNeeded) import("./views.ts").then(setViews, notifyOfError);
  }, [isNeeded]);
  return views;
}

export function LessonsButton() {
  const views = useViews(dialog.value !== null);
  const open = () => {
    dialog.value = "course";
  };
  const close = () => {
    dialog.value = null;
  };
  return (
    <>
      <Button label={text.lessons} icon={GraduationCap} look="quiet" onClick={open} />
      {views && dialog.value === "course" && <views.Course onClose={close} />}
      {views && dialog.value === "exercise" && <views.ExerciseDialog onClose={close} />}
    </>
  );
}

export function OpenLesson() {
  const current = lesson.value;
  const views = useViews(current !== undefined);
  return views && current ? <views.LessonPane key={current} lesson={current} /> : null;
}
