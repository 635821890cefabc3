import { useComputed } from "@preact/signals";
import { ChevronDown, Contrast, Play, Square } from "lucide-preact";
import logo from "../../../www/logo.svg";
import type { Dialect } from "../../generated/moonlens.js";
import { ProjectMenu } from "../files/ProjectMenu.tsx";
import { ExamplesButton } from "../gallery/ExamplesButton.tsx";
import { LessonsButton } from "../lessons/Lessons.tsx";
import { ShareButton } from "../sharing/ShareButton.tsx";
import { toggleTheme } from "../state/layout.ts";
import { run, stop } from "../state/playback.ts";
import { configure, project } from "../state/workspace.ts";
import { strings } from "../strings.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { LanguageSwitch } from "./LanguageSwitch.tsx";
import "./header.css";

export function Header() {
  const text = strings.header;
  const dialect = useComputed(() => project.value.dialect).value;
  return (
    <header class="header">
      <h1>
        <img src={logo} alt="" width={26} height={26} />
        {strings.name}
      </h1>
      <ExamplesButton />
      <LessonsButton />
      <ProjectMenu />
      <span class="dialect">
        <select
          class="button quiet"
          aria-label={text.dialect}
          value={dialect}
          onChange={(event) => configure({ dialect: event.currentTarget.value as Dialect })}
        >
          {Object.entries(text.dialects).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <ChevronDown size={14} aria-hidden />
      </span>
      <span class="spacer" />
      <div class="header-actions">
        <Button label={text.run} icon={Play} look="primary" tip={text.runTip} onClick={run} />
        <Button label={text.stop} icon={Square} onClick={stop} />
        <ShareButton />
      </div>
      <LanguageSwitch />
      <IconButton label={text.theme} icon={Contrast} onClick={toggleTheme} />
    </header>
  );
}
