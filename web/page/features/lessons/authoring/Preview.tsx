import { Circle, CircleDot } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Marking, Project } from "../../../../generated/moonlens.js";
import { language } from "../../../core/base/language.ts";
import { causeOf } from "../../../core/state/notices.ts";
import type { Draft } from "../../../core/storage/drafts.ts";
import { CheckRow } from "../CheckRow.tsx";
import { work } from "../checker.ts";
import { Markdown, Starter } from "../Markdown.tsx";
import { sectionsOf } from "../sections.ts";
import { text as lessonText } from "../strings.ts";
import { bundleOf } from "./exercises.ts";
import { text } from "./strings.ts";

const words = text.preview;

const TRY_AFTER_TYPING_MS = 500;

type Props = { starter: Project; draft: Draft };

/** The text as a student gets it, with the parts that they must ask for laid open. */
export function TaskPreview({ starter, draft }: Props) {
  const { title, introduction, question, choices, answer, task, hints } = sectionsOf(draft.task);
  return (
    <Starter.Provider value={starter}>
      {title && <h2>{title}</h2>}
      <Markdown source={introduction} />
      {question && (
        <>
          <h3>{lessonText.predict}</h3>
          <Markdown source={question} />
          {choices.map(({ text, isRight }, at) => (
            <div key={at} class="preview-choice">
              {isRight ? (
                <CircleDot size={16} role="img" aria-label={lessonText.right} />
              ) : (
                <Circle size={16} aria-hidden />
              )}
              <Markdown source={text} inline />
            </div>
          ))}
          {answer.trim() && <Later when={words.afterChoice} source={answer} />}
        </>
      )}
      {task && <h3>{lessonText.task}</h3>}
      <Markdown source={task} />
      {hints.map((hint, at) => (
        <Later key={at} when={words.hint(at + 1)} source={hint} />
      ))}
    </Starter.Provider>
  );
}

function Later({ when, source }: { when: string; source: string }) {
  return (
    <div class="lesson-note">
      <p class="aside">{when}</p>
      <Markdown source={source} />
    </div>
  );
}

type Tried = { ofStarter: Marking; ofSolution: Marking | null } | { fault: string };

/** How the solution and the starter do against the checks as they stand. */
export function ChecksPreview({ starter, draft }: Props) {
  const [tried, setTried] = useState<Tried>();
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(
      async () => {
        const outcome = await tryChecks(bundleOf(starter, draft));
        if (isCurrent) setTried(outcome);
      },
      tried ? TRY_AFTER_TYPING_MS : 0,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [starter, draft.checks, draft.solution]);

  if (!tried) return <p class="aside">{lessonText.checking}</p>;
  if ("fault" in tried) return <p role="alert">{tried.fault}</p>;
  const { ofStarter, ofSolution } = tried;
  return (
    <>
      <p role="status">
        {ofSolution ? words.ofSolution : words.ofStarter} {ofStarter.passed && words.nothingToDo}
      </p>
      <ul class="checks" aria-label={lessonText.checks}>
        {(ofSolution ?? ofStarter).checks.map((result, at) => (
          <CheckRow key={at} title={result.title} result={result}>
            {ofSolution && ofStarter.checks[at]?.passed && <p class="aside">{words.starterToo}</p>}
          </CheckRow>
        ))}
      </ul>
    </>
  );
}

async function tryChecks(bundle: Project): Promise<Tried> {
  try {
    const { starter, solution } = await work("openLesson", bundle, language);
    const ofSolution = solution && (await work("markSolution", solution, bundle, language));
    return { ofSolution, ofStarter: await work("markSolution", starter, bundle, language) };
  } catch (error) {
    return { fault: causeOf(error) };
  }
}
