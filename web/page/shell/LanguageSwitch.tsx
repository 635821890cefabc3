import { hasUnsavedWork, saveNow } from "../keeping/state.ts";
import { language } from "../state/language.ts";
import { notify } from "../state/notices.ts";
import { recall, remember } from "../state/preferences.ts";
import { strings } from "../strings.ts";
import { Button } from "../ui/Button.tsx";

export function LanguageSwitch() {
  return <Button label={strings.header.otherLanguage} look="quiet" onClick={switchLanguage} />;
}

/** Words are chosen as the page loads, so it reloads. */
async function switchLanguage(): Promise<void> {
  remember("language", language === "zh" ? "en" : "zh");
  await saveNow();
  if (recall("language") === null) {
    notify({ tone: "problem", text: strings.header.languageDenied });
  } else if (hasUnsavedWork.value) {
    notify({ tone: "problem", text: strings.header.languageLater });
  } else {
    location.reload();
  }
}
