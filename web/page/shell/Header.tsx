import { useComputed } from "@preact/signals";
import { ChevronDown, Contrast, Menu, Presentation, X } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import logo from "../../../www/logo.svg";
import type { Dialect } from "../../generated/moonlens.js";
import { strings } from "../core/base/strings.ts";
import { hasWasm } from "../core/base/wasm.ts";
import { isNarrow, isPresenting, present, toggleTheme } from "../core/state/layout.ts";
import { openedProject, project } from "../core/state/workspace.ts";
import { IconButton } from "../core/ui/Button.tsx";
import { SaveStatus } from "../core/ui/SaveStatus.tsx";
import { ExamplesButton } from "../features/gallery/ExamplesButton.tsx";
import { HelpButton } from "../features/help/HelpButton.tsx";
import { LessonsButton, showEarlierAnswers } from "../features/lessons/Lessons.tsx";
import { exportProject, switchDialect } from "../features/projects/actions.ts";
import { ProjectMenu } from "../features/projects/ProjectMenu.tsx";
import { ShareButton } from "../features/sharing/ShareButton.tsx";
import { WalkthroughRecorder } from "../features/walkthrough/Walkthrough.tsx";
import { LanguageSwitch } from "./LanguageSwitch.tsx";
import { PaneChoice } from "./PaneChoice.tsx";
import { text } from "./strings.ts";
import "./header.css";

export function Header() {
  const [isMenuOpen, setMenuOpen] = useState(false);
  useLayoutEffect(() => setMenuOpen(false), [openedProject.value]);

  return (
    <header class="header" data-open={isMenuOpen}>
      <div class="brand">
        <img src={logo} alt="" />
        <h1>{strings.name}</h1>
        <p class="clipped">{text.tagline}</p>
      </div>
      <div class="header-sources">
        <ExamplesButton />
        <LessonsButton />
        <ProjectMenu onEarlierAnswers={showEarlierAnswers} />
        {isPresenting.value ? <PaneChoice /> : <DialectChoice />}
        {!isPresenting.value && <SaveStatus />}
      </div>
      <div class="header-actions">
        <WalkthroughRecorder />
        <ShareButton onExport={exportProject} />
      </div>
      {isNarrow.value && (
        <IconButton
          label={text.menu}
          icon={isMenuOpen ? X : Menu}
          aria-expanded={isMenuOpen}
          onClick={() => setMenuOpen(!isMenuOpen)}
        />
      )}
      <div class="header-settings">
        <HelpButton />
        <LanguageSwitch />
        {!isNarrow.value && (
          <IconButton
            label={text.present}
            icon={Presentation}
            aria-pressed={isPresenting.value}
            onClick={() => present(!isPresenting.value)}
          />
        )}
        <IconButton label={text.theme} icon={Contrast} onClick={toggleTheme} />
      </div>
    </header>
  );
}

function DialectChoice() {
  const dialect = useComputed(() => project.value.dialect).value;
  return (
    <span class="button quiet dialect">
      <span aria-hidden>{strings.dialects[dialect]}</span>
      <select
        aria-label={text.dialect}
        value={dialect}
        disabled={!hasWasm.value}
        onChange={(event) => switchDialect(event.currentTarget.value as Dialect)}
      >
        {Object.entries(strings.dialects).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown size={14} aria-hidden />
    </span>
  );
}
