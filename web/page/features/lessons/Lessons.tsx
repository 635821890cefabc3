// The parts of the course that the shell shows. The rest is fetched when it is first needed.

import { GraduationCap } from "lucide-preact";
import { hasWasm, wasmReady } from "../../core/base/wasm.ts";
import { Button } from "../../core/ui/Button.tsx";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { lazy } from "../../core/ui/lazy.tsx";
import { lesson } from "./state.ts";
import { text } from "./strings.ts";

const LessonPane = lazy(async () => (await import("./views.ts")).LessonPane);

export const LessonOffer = lazy(async () => (await import("./views.ts")).LessonOffer);

export function LessonsButton() {
  const open = () => showDialog(async () => (await import("./views.ts")).Course);
  return (
    <Button
      label={text.lessons}
      icon={GraduationCap}
      look="quiet"
      disabled={!hasWasm.value}
      onClick={open}
    />
  );
}

export function showEarlierAnswers(): void {
  showDialog(() => wasmReady.then(async () => (await import("./views.ts")).EarlierAnswers));
}

export function OpenLesson() {
  const open = lesson.value;
  // One that opened before the wasm came is completed in place.
  return open && <LessonPane key={open.answer ?? open} lesson={open} />;
}
