// The files of the project that a class is stored as. `docs/formats.md` describes them.

import {
  encodeLink,
  exerciseId,
  type Feedback,
  type File,
  type LineComment,
  openLesson,
  type Project,
} from "../../../../generated/moonlens.js";
import { language } from "../../../core/base/language.ts";
import { bytesOf } from "../../../core/state/workspace.ts";
import { CLASS_FILE } from "../../../core/storage/classes.ts";
import { text } from "./strings.ts";

const VERSION = 1;

/** One row. It has a link in a file of its own, or else the `problem` that its file had. */
export type Entry = {
  id: number;
  name: string;
  /** The name that it came with, if the teacher has changed that. */
  sentAs?: string;
  problem?: string;
  feedback?: Feedback;
};

/** `exercise` is the id of the version that marks. */
export type Roll = { exercise: string; answers: Entry[] };

export const NO_FEEDBACK: Feedback = { note: "", comments: [] };

export const exercisePath = (id: string) => `exercises/${id}.txt`;
export const answerPath = (id: number) => `answers/${id}.txt`;

export function isOn(comment: LineComment, { file, line }: Omit<LineComment, "text">): boolean {
  return comment.file === file && comment.line === line;
}

export function newClass(bundle: Project): Project {
  const files = [rollFile({ exercise: exerciseId(bundle), answers: [] }), exerciseFile(bundle)];
  return { files, main: CLASS_FILE, dialect: "plain", searchPaths: [] };
}

/** Throws the exercise's fault, if it has one. */
export function exerciseFile(bundle: Project): File {
  openLesson(bundle, language);
  return textFile(exercisePath(exerciseId(bundle)), encodeLink(bundle));
}

export function rollFile(roll: Roll): File {
  return textFile(CLASS_FILE, `${JSON.stringify({ version: VERSION, ...roll }, null, 2)}\n`);
}

export function textFile(path: string, contents: string): File {
  return { path, bytes: new TextEncoder().encode(contents) };
}

/** A class may have come in a zip, so nothing in it is taken on trust. */
export function rollOf(stored: Project): Roll {
  const { version, exercise, answers } = parsed(bytesOf(stored, CLASS_FILE));
  if (typeof version === "number" && version > VERSION) throw new Error(text.newer(version));
  if (typeof exercise !== "string" || !Array.isArray(answers) || !answers.every(isEntry)) {
    throw new Error(text.damaged);
  }
  return { exercise, answers };
}

function parsed(bytes: Uint8Array | undefined): Record<string, unknown> {
  try {
    return { ...JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return {};
  }
}

function isEntry(entry: Partial<Entry> | null): boolean {
  const { note, comments } = entry?.feedback ?? NO_FEEDBACK;
  if (!entry || !Number.isInteger(entry.id) || !Array.isArray(comments)) return false;
  const ofComments = comments.flatMap((comment) => [comment?.file, comment?.text]);
  const texts = [entry.name, entry.problem ?? "", note, ...ofComments];
  return texts.every((it) => typeof it === "string") && comments.every((it) => it.line >= 1);
}
