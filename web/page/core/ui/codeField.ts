import type { Extension } from "@codemirror/state";
import { type ComponentType, createContext } from "preact";

export type CodeFieldProps = {
  label: string;
  value: string;
  /** It is Lua unless another is given. */
  language?: Extension;
  onInput: (value: string) => void;
};

/** The editor, for a text that is no file of the project. The shell provides it. */
export const CodeField = createContext<ComponentType<CodeFieldProps>>(() => null);
