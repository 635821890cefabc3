import { language } from "../core/base/language.ts";
import { recall, remember } from "../core/base/preferences.ts";
import { notify } from "../core/state/notices.ts";
import { hasUnsavedWork, saveNow } from "../core/storage/state.ts";
import { Button } from "../core/ui/Button.tsx";
import { text } from "./strings.ts";

export function LanguageSwitch() {
  return <Button label={text.otherLanguage} look="quiet" onClick={switchLanguage} />;
}

/** Words are chosen as the page loads, so it reloads. */
async function switchLanguage(): Promise<void> {
  remember("language", language === "zh" ? "en" : "zh");
  await saveNow();
  if (recall("language") === null) {
    notify({ tone: "problem", text: text.languageDenied });
  } else if (hasUnsavedWork.value) {
    notify({ tone: "problem", text: text.languageLater });
  } else {
    location.reload();
  }
}
