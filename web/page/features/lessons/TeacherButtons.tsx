import { ClipboardCheck, PencilRuler } from "lucide-preact";
import { Button } from "../../core/ui/Button.tsx";
import { text } from "./strings.ts";
import { showClasses, showExerciseDialog } from "./teaching.ts";

export function TeacherButtons() {
  return (
    <div class="teacher-buttons">
      <Button label={text.exercise.make} icon={PencilRuler} onClick={showExerciseDialog} />
      <Button label={text.exercise.mark} icon={ClipboardCheck} onClick={showClasses} />
    </div>
  );
}
