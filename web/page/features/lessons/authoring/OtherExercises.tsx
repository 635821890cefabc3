import { Copy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { autosaver } from "../../../core/storage/state.ts";
import { editDraft, openAsDraft } from "./draft.ts";
import { Choice, OutsideExercise } from "./ExerciseChoice.tsx";
import { listExercises, type OwnExercise } from "./exercises.ts";
import { text } from "./strings.ts";

const words = text.other;

/** Opens an exercise to edit. A project with no draft yet may also begin from a copy of another's. */
export function OtherExercises({ onDone }: { onDone: () => void }) {
  const [own, setOwn] = useState<OwnExercise[]>([]);
  useEffect(() => void listExercises().then(setOwn), []);
  const offers = autosaver.value?.draft.value ? [] : own;
  return (
    <div class="panel-body exercise-others">
      <p>{words.about}</p>
      <OutsideExercise
        onChoose={(bundle) => {
          openAsDraft(bundle);
          onDone();
        }}
      />
      {offers.length > 0 && <h3>{words.copy}</h3>}
      {offers.map(({ title, name, draft }, at) => (
        <Choice
          key={at}
          icon={Copy}
          name={title || name}
          detail={text.choice.own(name)}
          onChoose={() => {
            editDraft(draft);
            onDone();
          }}
        />
      ))}
    </div>
  );
}
