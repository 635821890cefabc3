// The parts of the course that the shell shows. The rest is fetched when it is first needed.

import { GraduationCap } from "lucide-preact";
import { Button } from "../../core/ui/Button.tsx";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { lazy } from "../../core/ui/lazy.tsx";
import { lesson } from "./state.ts";
import { text } from "./strings.ts";

const LessonPane = lazy(async () => (await import("./views.ts")).LessonPane);

export const LessonOffer = lazy(async () => (await import("./views.ts")).LessonOffer);

export function LessonsButton() {
  const open = () => showDialog(async () => (await import("./views.ts")).Course);
  return <Button label={text.lessons} icon={GraduationCap} look="quiet" onClick={open} />;
}

export function showEarlierAnswers(): void {
  showDialog(async () => (await import("./views.ts")).EarlierAnswers);
}

export function OpenLesson() {
  return lesson.value && <LessonPane key={lesson.value} lesson={lesson.value} />;
}
