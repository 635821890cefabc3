// The course: every folder in www/lessons. Each is named `PART.NUMBER-id`.

import parts from "../../../../www/lessons/parts.json?translated";
import type { Project } from "../../../generated/moonlens.js";
import { language, translated } from "../../core/base/language.ts";
import { titleOf } from "./sections.ts";

export type CourseLesson = { id: string; part: string; title: string; bundle: Project };

const SOURCES = {
  ...import.meta.glob<string>(["/lessons/*/**/*.{lua,tmx}", "!**/wrong/**"], {
    query: "?raw",
    import: "default",
    eager: true,
  }),
  ...translated({
    en: import.meta.glob<string>("/lessons/*/lesson.en.md", {
      query: "?raw",
      import: "default",
      eager: true,
    }),
    zh: import.meta.glob<string>("/lessons/*/lesson.zh.md", {
      query: "?raw",
      import: "default",
      eager: true,
    }),
  }),
};

function readCourse(): CourseLesson[] {
  const folders = new Map<string, Map<string, string>>();
  for (const [place, source] of Object.entries(SOURCES)) {
    const [, folder = "", path = ""] = /\/lessons\/([^/]+)\/(.+)/.exec(place) ?? [];
    folders.set(folder, (folders.get(folder) ?? new Map()).set(path, source));
  }
  const inOrder = [...folders].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  return inOrder.map(([folder, sources]) => ({
    id: folder.replace(/^[\d.]+-/, ""),
    part: folder.split(".")[0] ?? "",
    title: titleOf(sources.get(`lesson.${language}.md`) ?? folder),
    bundle: {
      files: [...sources].map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) })),
      main: "starter/main.lua",
      dialect: "quick3",
      searchPaths: [],
    },
  }));
}

export const course = readCourse();

export const courseParts = Object.entries(parts).map(([part, name]) => ({
  name,
  entries: course.filter((entry) => entry.part === part),
}));

export function bundleFromCourse(id: string): Project | undefined {
  return course.find((entry) => entry.id === id)?.bundle;
}
