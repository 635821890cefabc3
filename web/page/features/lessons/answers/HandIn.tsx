import { Download, Send } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Project } from "../../../../generated/moonlens.js";
import { download } from "../../../core/base/download.ts";
import { hasWasm } from "../../../core/base/wasm.ts";
import { showLink } from "../../../core/state/addressBar.ts";
import { answering, withSheet } from "../../../core/state/answering.ts";
import { addressOf } from "../../../core/state/link.ts";
import { project } from "../../../core/state/workspace.ts";
import { Button } from "../../../core/ui/Button.tsx";
import { copied, type Made, MadeLink } from "../MadeLink.tsx";
import type { Lesson } from "../state.ts";
import { useAttempt } from "../useAttempt.ts";
import { MAX_NAME_LENGTH, ownName, setOwnName } from "./sheet.ts";
import { text } from "./strings.ts";

const words = text.handIn;

/** A student's name, and the link that carries it with their answer. */
export function HandIn({ lesson }: { lesson: Lesson }) {
  const [made, setMade] = useState<Made & { of: Project; name: string }>();
  const [fault, attempt] = useAttempt();
  const name = answering.value?.name ?? "";

  async function handIn() {
    const of = project.value;
    const url = withSheet(addressOf(location.pathname, of), answering.value);
    showLink(url, of);
    setMade({ ...(await copied(url)), of, name });
  }

  function submit(event: Event) {
    event.preventDefault();
    attempt(handIn);
  }

  function save({ url }: Made) {
    const file = new Blob([`${url.href}\n`], { type: "text/plain" });
    download(file, `${[name, lesson.title].filter(Boolean).join(" - ")}.txt`);
  }

  return (
    <form class="hand-in" onSubmit={submit}>
      <h3>{words.title}</h3>
      {!lesson.review && (
        <label>
          {words.name}
          <input
            required
            autocomplete="name"
            maxLength={MAX_NAME_LENGTH}
            value={ownName.value}
            onInput={(event) => setOwnName(event.currentTarget.value)}
          />
        </label>
      )}
      <Button label={words.copy} icon={Send} type="submit" disabled={!hasWasm.value} />
      {fault && <p role="alert">{fault}</p>}
      {made?.of === project.value && made.name === name && (
        <MadeLink label={words.link} made={made}>
          <p class="aside">{words.send}</p>
          <Button label={words.save} icon={Download} look="quiet" onClick={() => save(made)} />
        </MadeLink>
      )}
    </form>
  );
}
