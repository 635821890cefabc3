// Shortcuts are written as "Mod+Shift+F", where Mod is ⌘ on Apple's devices and Ctrl elsewhere.

import { translated } from "./language.ts";

export const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** Those that the menu above the code offers. */
export const CODE_KEYS = {
  open: "Mod+P",
  functions: "Mod+Shift+O",
  searchAll: "Mod+Shift+F",
  replaceAll: "Mod+Shift+H",
  definition: "F12",
  references: "Shift+Alt+F12",
  format: "Shift+Alt+F",
};

export const CODE_ACTIONS = translated<Record<keyof typeof CODE_KEYS, string>>({
  en: {
    open: "Go to file",
    functions: "Go to function",
    searchAll: "Search in all files",
    replaceAll: "Replace in all files",
    definition: "Go to definition",
    references: "Find references",
    format: "Format this file",
  },
  zh: {
    open: "转到文件",
    functions: "转到函数",
    searchAll: "在所有文件中搜索",
    replaceAll: "在所有文件中替换",
    definition: "转到定义",
    references: "查找引用",
    format: "格式化本文件",
  },
});

export function labelOfKeys(keys: string): string {
  if (!isApple) return keys.replaceAll("Mod+", "Ctrl+");
  return keys.replaceAll("Mod+", "⌘").replaceAll("Alt+", "⌥").replaceAll("Shift+", "⇧");
}

/** The shortcut that a key press is. */
export function keysOf(event: KeyboardEvent): string {
  const [mod, other] = isApple ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey];
  // With ⌥, or on a keyboard of another alphabet, a letter's key gives some other character.
  const key = /^\w+$/.test(event.key) ? event.key : event.code?.replace("Key", "");
  const held = [other && "Other", mod && "Mod", event.shiftKey && "Shift", event.altKey && "Alt"];
  return [...held.filter(Boolean), key?.toUpperCase()].join("+");
}
