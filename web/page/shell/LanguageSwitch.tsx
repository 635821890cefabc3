import { encodeLink } from "../../generated/moonlens.js";
import { exerciseId } from "../lessons/progress.ts";
import { lesson } from "../lessons/state.ts";
import { language } from "../state/language.ts";
import { MAX_URL_LENGTH } from "../state/links.ts";
import { notify } from "../state/notices.ts";
import { recall, remember } from "../state/preferences.ts";
import { project } from "../state/workspace.ts";
import { strings } from "../strings.ts";
import { Button } from "../ui/Button.tsx";

export function LanguageSwitch() {
  return <Button label={strings.header.otherLanguage} look="quiet" onClick={switchLanguage} />;
}

/** Words are chosen as the page loads, so it reloads, and the project crosses in the address. */
function switchLanguage(): void {
  remember("language", language === "zh" ? "en" : "zh");
  const address = addressOfProject();
  if (recall("language") === null) {
    notify({ tone: "problem", text: strings.header.languageDenied });
  } else if (!address) {
    notify({ tone: "problem", text: strings.header.languageLater });
  } else {
    history.replaceState(null, "", address);
    location.reload();
  }
}

function addressOfProject(): string | undefined {
  // A lesson keeps the learner's edits itself, and one of the course reopens by itself too.
  const { id, bundle } = lesson.value ?? {};
  if (id && bundle && id !== exerciseId(bundle)) return location.pathname;
  try {
    const { href } = new URL(
      `#${encodeLink(id && bundle ? bundle : project.value)}`,
      location.href,
    );
    return href.length < MAX_URL_LENGTH ? href : undefined;
  } catch {
    return undefined;
  }
}
