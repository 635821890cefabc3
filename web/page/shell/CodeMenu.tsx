// All the ways to find and tidy code, behind one button. Their shortcuts work wherever the focus is.

import {
  CornerDownRight,
  Ellipsis,
  FileSearch,
  Keyboard,
  ListTree,
  type LucideIcon,
  Replace,
  Search,
  SquareFunction,
  WandSparkles,
} from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { CODE_ACTIONS, CODE_KEYS, keysOf } from "../core/base/shortcuts.ts";
import { frontPane } from "../core/state/layout.ts";
import { activePath, isScript } from "../core/state/workspace.ts";
import { Menu, type MenuItem } from "../core/ui/Menu.tsx";
import * as editor from "../features/editor/commands.ts";
import { text as editorText } from "../features/editor/strings.ts";
import { findReferences, quickOpen, searchFiles } from "../features/search/commands.ts";
import { text } from "./strings.ts";

function item(name: keyof typeof CODE_KEYS, icon: LucideIcon, act: () => void): MenuItem {
  return { label: CODE_ACTIONS[name], keys: CODE_KEYS[name], icon, act };
}

const IN_PROJECT = [
  item("open", FileSearch, () => quickOpen("")),
  item("functions", SquareFunction, () => quickOpen("@")),
  item("searchAll", Search, () => searchFiles(editor.selectedText(), false)),
  item("replaceAll", Replace, () => searchFiles(editor.selectedText(), true)),
];

const IN_SCRIPT = [
  item("definition", CornerDownRight, editor.goToDefinitionAtCursor),
  item("references", ListTree, () => findReferences(editor.cursor())),
  item("format", WandSparkles, editor.formatFile),
];

const HELP = [{ label: editorText.shortcuts, icon: Keyboard, act: editor.showShortcuts }];

export function CodeMenu() {
  const hasScript = isScript(activePath.value);

  useLayoutEffect(() => {
    function followKey(event: KeyboardEvent) {
      const keys = keysOf(event);
      // Outside the editor, F12 is the browser's.
      if (keys === CODE_KEYS.definition) return;
      const chosen = [...IN_PROJECT, ...(hasScript ? IN_SCRIPT : [])].find(
        (it) => it.keys === keys,
      );
      if (!chosen || document.querySelector(":modal")) return;
      event.preventDefault();
      frontPane.value = "code";
      chosen.act();
    }
    addEventListener("keydown", followKey);
    return () => removeEventListener("keydown", followKey);
  }, [hasScript]);

  const groups = [IN_PROJECT, IN_SCRIPT.map((it) => ({ ...it, disabled: !hasScript })), HELP];
  return <Menu label={text.codeTools} face={<Ellipsis size={16} aria-hidden />} groups={groups} />;
}
