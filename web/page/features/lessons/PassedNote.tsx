import { ArrowRight, CircleCheck } from "lucide-preact";
import { useState } from "preact/hooks";
import { translated } from "../../core/base/language.ts";
import { Button } from "../../core/ui/Button.tsx";
import { course } from "./catalogue.ts";
import { loadProgress } from "./progress.ts";
import { takeLesson } from "./state.ts";
import "./passed.css";

const text = translated({
  en: {
    lesson: "You have passed this lesson.",
    exercise: "You have passed this exercise.",
    goOn: "Go on",
    goOnTo: (title: string) => `Go on to “${title}”`,
  },
  zh: {
    lesson: "这一课你已经通过了。",
    exercise: "这道练习你已经通过了。",
    goOn: "继续",
    goOnTo: (title) => `继续学习“${title}”`,
  },
});

/** Tells of a pass on an earlier visit. One on this visit is told beside the checks. */
export function PassedNote({ id }: { id: string | null }) {
  const [wasPassed] = useState(() => loadProgress(id).passed);
  if (!wasPassed) return null;
  const index = course.findIndex((entry) => entry.id === id);
  const next = index < 0 ? undefined : course[index + 1];
  return (
    <p class="passed-note">
      <CircleCheck size={16} aria-hidden />
      <span class="spacer">{index < 0 ? text.exercise : text.lesson}</span>
      {next && (
        <Button
          label={text.goOn}
          tip={text.goOnTo(next.title)}
          icon={ArrowRight}
          look="quiet"
          onClick={() => takeLesson(next.id, next.bundle)}
        />
      )}
    </p>
  );
}
