// What `check` says, in either language. The other commands speak English.

import { type Language, refuseIn } from "../generated/moonlens.js";

const en = {
  noSuchFile: "There is no such file or folder.",
  noFragment: "This address holds no project: a Moonlens link has one after its #.",
  noLink: "There is no Moonlens link in this file.",
  severalLinks: (count: number) => `This file holds ${count} links, and one is wanted.`,
  giveAnswer: "Give a PATH: a .lua file, a folder, a zip, a link, or a file that holds links.",
  giveLesson: "Give --lesson: a lesson's folder, zip or link.",
  onlyTeachers: "There is no answer here, only an exercise or a link that was returned.",
  unnamed: (number: number) => `answer ${number}`,
  verdicts: { passed: "pass", failed: "FAIL", unread: "????" },
  details: { tried: "tried:    ", expected: "expected: ", saw: "saw:      ", hint: "hint:     " },
  checksPassed: (passed: number, total: number) => `${passed} of ${total} checks passed`,
  answersPassed: (passed: number, total: number) => `${passed} of ${total} answers passed`,
  answersOther: (title: string) => `This link answers another exercise: "${title}"`,
};

const zh: typeof en = {
  noSuchFile: "没有这个文件或文件夹。",
  noFragment: "这个地址里没有项目：Moonlens 链接的项目写在 # 之后。",
  noLink: "这个文件里没有 Moonlens 链接。",
  severalLinks: (count) => `这个文件里有 ${count} 个链接，而这里只需要一个。`,
  giveAnswer: "请给出 PATH：.lua 文件、文件夹、zip、链接，或存有链接的文件。",
  giveLesson: "请给出 --lesson：练习的文件夹、zip 或链接。",
  onlyTeachers: "这里没有答案，只有练习或已发还的链接。",
  unnamed: (number) => `答案 ${number}`,
  verdicts: { passed: "通过", failed: "失败", unread: "无效" },
  // Each is as wide in a terminal as the English.
  details: { tried: "尝试：    ", expected: "预期：    ", saw: "实际：    ", hint: "提示：    " },
  checksPassed: (passed, total) => `${total} 项检查中通过了 ${passed} 项`,
  answersPassed: (passed, total) => `${total} 份答案中有 ${passed} 份全部通过`,
  answersOther: (title) => `这个链接做的是另一道练习：“${title}”`,
};

export let text = en;

export function speak(language: Language): void {
  text = { en, zh }[language];
  refuseIn(language);
}
