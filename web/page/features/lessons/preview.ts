// Enough of a lesson to read it and to start typing, before the wasm has come. Rust's `openLesson`
// then adds the checks and the solution, and `tests/page/loading.spec.ts` holds the two together.

import type { Dialect, LessonView, Project } from "../../../generated/moonlens.js";
import { language } from "../../core/base/language.ts";
import { bytesOf } from "../../core/state/workspace.ts";
import { titleOf } from "./sections.ts";

const STARTER = "starter/";
const TEXTS = [`lesson.${language}.md`, "lesson.md", "lesson.en.md", "lesson.zh.md"];
/** Only running the checks can tell for certain. */
const DIALECT = /^\s*dialect\s*=\s*["'](quick[23]|cocos3|plain)["']/m;

export function previewLesson(bundle: Project): LessonView {
  const read = (path: string) => new TextDecoder().decode(bytesOf(bundle, path));
  const text = TEXTS.map(read).find(Boolean) ?? "";
  const { searchPaths, resolution, framework = "project" } = bundle;
  const starter: Project = {
    files: bundle.files
      .filter(({ path }) => path.startsWith(STARTER))
      .map(({ path, bytes }) => ({ path: path.slice(STARTER.length), bytes })),
    main: bundle.main.slice(STARTER.length),
    dialect: (DIALECT.exec(read("checks.lua"))?.[1] as Dialect | undefined) ?? bundle.dialect,
    searchPaths,
    resolution,
    framework,
  };
  return { title: titleOf(text), text, starter, solution: null, checks: [] };
}

/** As Rust's `exerciseId`: the FNV-1a hash that `docs/formats.md` gives. */
export function previewExerciseId({ files }: Project): string {
  const mix = (hash: number, byte: number) => Math.imul(hash ^ byte, 0x01000193);
  const hash = files.reduce((hash, { bytes }) => bytes.reduce(mix, hash), 0x811c9dc5);
  return `exercise.${(hash >>> 0).toString(16)}`;
}
