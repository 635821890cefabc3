// What in a task's text will not show as its author most likely means.

import type { Project } from "../../../../generated/moonlens.js";
import { imageIn, isOutside, markdown } from "../prose.ts";
import { isPartHeading, sectionsOf } from "../sections.ts";
import { text } from "./strings.ts";

const words = text.warnings;

export type Warning = { line: number; text: string };

type Part = "predict" | "answer" | "task" | "hint";

/** How the heading of each part begins, in the words that people use for it. */
const LIKENESSES: [Part, RegExp][] = [
  ["predict", /^(predict(ions?)?|预测|預測)/i],
  ["answer", /^(answers?|答案)/i],
  ["task", /^((your )?tasks?|你的任务|任务|任務)/i],
  ["hint", /^(hints?|tips?|提示)/i],
];
/** What may follow that, in a heading that is still meant as the part's: a number, or a colon. */
const DECORATION = /^([\s\d一二三四五六七八九十#*_.()（）]*|[\s\d]*[:：].*)$/;
const SOLUTION = /^(solutions?|参考答案|解答)/i;

/** A heading, or an attempt at one. */
const HEADING = /^[ \u3000]{0,3}([#＃]{1,6})([\s\u3000]*)[*_]*(.+?)\s*$/;
const FENCE = /^ {0,3}(```|~~~)/;

export function warningsOf(task: string, starter: Project): Warning[] {
  const lines = task.split(/\r?\n/);
  return [...aboutHeadings(lines), ...aboutImages(lines, starter)].sort((a, b) => a.line - b.line);
}

function* aboutHeadings(lines: string[]): Generator<Warning> {
  const { title, question } = sectionsOf(lines.join("\n"));
  let [part, isInCode, titles]: [Part | undefined, boolean, number] = [undefined, false, 0];
  for (const [index, source] of lines.entries()) {
    if (FENCE.test(source)) isInCode = !isInCode;
    const [, marks, gap, name = ""] = HEADING.exec(source) ?? [];
    if (!marks) continue;
    const meant = LIKENESSES.find(([, likeness]) => {
      return likeness.test(name) && DECORATION.test(name.replace(likeness, ""));
    })?.[0];

    let problem: string | undefined;
    if (isPartHeading(source)) {
      part = meant;
      if (isInCode) problem = words.inCode;
      else if (meant === "answer" && !question) problem = words.noQuestion;
    } else if (isInCode) continue;
    else if (meant) problem = words.nearly(words.parts[meant]);
    else if (!/^[ \t]/.test(gap ?? "") || marks.includes("＃")) problem = words.notHeading;
    else if (SOLUTION.test(name)) problem = words.solution;
    else if (marks === "#") problem = titles++ > 0 || !title ? words.lateTitle : undefined;
    else if (marks === "##" && (part === "hint" || part === "answer")) problem = words.hidden[part];
    if (problem) yield { line: index + 1, text: problem };
  }
}

function* aboutImages(lines: string[], starter: Project): Generator<Warning> {
  for (const { map, children } of markdown.parse(lines.join("\n"), {})) {
    for (const image of children?.filter(({ type }) => type === "image") ?? []) {
      const [url, line] = [`${image.attrGet("src")}`, (map?.[0] ?? 0) + 1];
      if (isOutside(url)) yield { line, text: words.outsideImage };
      else if (!imageIn(starter, url)) {
        yield { line, text: words.noImage(markdown.normalizeLinkText(url)) };
      }
    }
  }
}
