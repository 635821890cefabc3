import { GraduationCap } from "lucide-preact";
import lessonOfHint from "../../../../www/lessons/hints.json";
import { Button } from "../../core/ui/Button.tsx";
import { course } from "./catalogue.ts";
import { lesson, takeLesson } from "./state.ts";
import { text } from "./strings.ts";

/** Leads from a hint to the lesson that teaches its subject, unless that is the one being taken. */
export function LessonOffer({ code }: { code: string }) {
  const id = new Map(Object.entries(lessonOfHint)).get(code);
  const entry = course.find((candidate) => candidate.id === id);
  if (!entry || lesson.value?.id === entry.id) return null;
  return (
    <Button
      label={text.offer(entry.title)}
      icon={GraduationCap}
      look="quiet"
      onClick={() => takeLesson(entry.id, entry.bundle)}
    />
  );
}
