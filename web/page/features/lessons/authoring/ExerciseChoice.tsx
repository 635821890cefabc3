import { GraduationCap, type LucideIcon, PencilRuler } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Project } from "../../../../generated/moonlens.js";
import { Button } from "../../../core/ui/Button.tsx";
import { FileButton } from "../FileButton.tsx";
import { lesson } from "../state.ts";
import { useAttempt } from "../useAttempt.ts";
import { exerciseIn, listExercises, type OwnExercise } from "./exercises.ts";
import { text } from "./strings.ts";
import "./choice.css";

const words = text.choice;

/** What `onChoose` throws is shown. */
type Props = { onChoose: (bundle: Project) => void };

/** Any exercise at hand: one that is being written here, the one that is open, or one from outside. */
export function ExerciseChoice({ onChoose }: Props) {
  const [own, setOwn] = useState<OwnExercise[]>([]);
  const [fault, attempt] = useAttempt();
  useEffect(() => void listExercises().then(setOwn), []);
  // An answer's link has checks too, but those are never to mark by.
  const open = lesson.value?.id ? lesson.value : undefined;
  return (
    <>
      {own.map(({ title, name, read }, at) => (
        <Choice
          key={at}
          icon={PencilRuler}
          name={title || name}
          detail={words.own(name)}
          onChoose={() => attempt(async () => onChoose(await read()))}
        />
      ))}
      {open && (
        <Choice
          icon={GraduationCap}
          name={open.title}
          detail={words.open}
          onChoose={() => attempt(() => onChoose(open.bundle))}
        />
      )}
      {fault && <p role="alert">{fault}</p>}
      <OutsideExercise onChoose={onChoose} />
    </>
  );
}

/** An exercise from its link, or from its zip. */
export function OutsideExercise({ onChoose }: Props) {
  const [link, setLink] = useState("");
  const [fault, attempt] = useAttempt();
  const take = (source: string | File) => attempt(async () => onChoose(await exerciseIn(source)));

  function submit(event: Event) {
    event.preventDefault();
    take(link);
  }

  return (
    <>
      <form class="outside-exercise" onSubmit={submit}>
        <input
          required
          aria-label={words.link}
          placeholder={words.link}
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
        />
        <Button label={words.use} type="submit" />
        <FileButton label={words.zip} onPick={([file]) => file && take(file)} />
      </form>
      {fault && <p role="alert">{fault}</p>}
    </>
  );
}

type ChoiceProps = { icon: LucideIcon; name: string; detail: string; onChoose: () => void };

export function Choice({ icon: Icon, name, detail, onChoose }: ChoiceProps) {
  return (
    <button type="button" class="exercise-choice" data-once onClick={onChoose}>
      <Icon size={16} aria-hidden />
      <b class="clipped">{name}</b>
      <span class="aside clipped">{detail}</span>
    </button>
  );
}
