import type { CheckResult } from "../../../../generated/moonlens.js";
import { translated } from "../../../core/base/language.ts";
import { count } from "../../../core/base/numbers.ts";

const sentences = (...parts: (string | false)[]) => parts.filter(Boolean).join(" ");

export const text = translated({
  en: {
    list: {
      title: "Mark answers",
      yours: "Your classes",
      managed: "Rename or delete a class under Project › My projects.",
      begin: "Begin a class",
      about: "Choose the exercise that you gave out. The marks come from this copy of its checks.",
    },
    nameFor: (title: string) => `Answers to “${title || "an exercise"}”`,
    paste: "Paste a chat log, or any text with the answers’ links",
    addFiles: "Add files",
    empty:
      "No answers yet. Paste any text that has their links, or drop files here: saved links, scripts, zips or folders.",
    reading: "Reading…",
    taken: (added: number, known: number, others: number) =>
      sentences(
        added + known + others === 0 && "There is no Moonlens link in that.",
        added > 0 && `Added ${count(added, "answer")}.`,
        known > 0 && `Passed over ${count(known, "answer")} that the class has.`,
        others > 0 && `Passed over ${count(others, "link")} of a teacher’s.`,
      ),
    summary: (total: number, passed: number) => `${passed} of ${total} pass every check.`,
    progress: (done: number, total: number) => `Marked ${done} of ${total}`,
    group: "Group by mistake",
    table: "Marks",
    groups: {
      waiting: "Waiting to be marked",
      unreadable: "Could not be marked",
      passed: "Every check passes",
      other: "Answers to another exercise",
      fails: (title: string) => `No hint was found, and the first check to fail is “${title}”`,
    },
    answers: (number: number) => count(number, "answer"),
    passes: (passed: number, total: number) => `${passed} of ${total}`,
    nameless: "No name",
    attempt: (number: number, total: number) =>
      number === total ? `latest of ${total}` : `earlier, ${number} of ${total}`,
    commented: "Has comments",
    waiting: "Waiting…",
    answersOther: (title: string) => `Answers “${title}”`,
    cell: (name: string, { title, saw }: CheckResult) =>
      `${name} ${saw === null ? `passes “${title}”` : `fails “${title}”: ${saw}`}. Open this run`,
    difference: ({ expected, saw }: CheckResult) => `Expected: ${expected}\nSaw: ${saw}`,
    remove: (name: string) => `Remove the answer of ${name}`,
    removed: (name: string) => `Removed the answer of ${name}.`,
    changeChecks: "Change the checks",
    chooseOther:
      "To mend a check, edit your exercise and then choose it here. Every answer is marked again, and your comments stay.",
    replaced: "The class now has that version of the exercise.",
    saveZip: "Save as a zip",
    saveLinks: "Save the links to return",
    exportCsv: "Export CSV",
    columns: {
      name: "Student",
      attempt: "Attempt",
      passed: "Passed",
      of: "Out of",
      mistake: "Mistake",
      comments: "Comments",
      problem: "Problem",
    },
    noLinkIn: (file: string) => `There is no Moonlens link in ${file}.`,
    tooMany: (limit: number) => `A class may have ${count(limit, "answer")}, so none was added.`,
    gone: "That class is no longer stored.",
    damaged: "The class’s files are damaged.",
    newer: (version: number) =>
      `This class was saved by a newer Moonlens, in format ${version}, and is left as it is.`,
  },
  zh: {
    list: {
      title: "批改答案",
      yours: "你的班级",
      managed: "可以在“项目 › 我的项目”里重命名或删除班级。",
      begin: "新建班级",
      about: "选择你发下去的练习。成绩只来自这一份里的检查。",
    },
    nameFor: (title) => `“${title || "练习"}”的答案`,
    paste: "粘贴聊天记录，或任何含有答案链接的文字",
    addFiles: "添加文件",
    empty:
      "还没有答案。请粘贴含有答案链接的文字，或把文件拖到这里：存有链接的文件、脚本、zip 或文件夹。",
    reading: "正在读取…",
    taken: (added, known, others) =>
      sentences(
        added + known + others === 0 && "里面没有 Moonlens 链接。",
        added > 0 && `添加了 ${added} 份答案。`,
        known > 0 && `跳过了 ${known} 份已有的答案。`,
        others > 0 && `跳过了 ${others} 个老师发的链接。`,
      ),
    summary: (total, passed) => `${total} 份中有 ${passed} 份全部通过。`,
    progress: (done, total) => `已批改 ${done} / ${total}`,
    group: "按错误分组",
    table: "成绩",
    groups: {
      waiting: "等待批改",
      unreadable: "无法批改",
      passed: "全部通过",
      other: "做的是另一道练习",
      fails: (title) => `没有找到提示，第一项未通过的检查是“${title}”`,
    },
    answers: (number) => `${number} 份答案`,
    passes: (passed, total) => `${passed} / ${total}`,
    nameless: "未署名",
    attempt: (number, total) =>
      number === total ? `最新，共 ${total} 次` : `较早，第 ${number} / ${total} 次`,
    commented: "已有评语",
    waiting: "等待中…",
    answersOther: (title) => `做的是“${title}”`,
    cell: (name, { title, saw }) =>
      `${name}${saw === null ? `通过了“${title}”` : `没有通过“${title}”：${saw}`}。打开这次运行`,
    difference: ({ expected, saw }) => `预期：${expected}\n实际：${saw}`,
    remove: (name) => `移除 ${name} 的答案`,
    removed: (name) => `已移除 ${name} 的答案。`,
    changeChecks: "更换检查",
    chooseOther:
      "要修正某项检查，请先修改你的练习，再在这里选择它。所有答案会重新批改，评语会保留。",
    replaced: "班级已改用这个版本的练习。",
    saveZip: "存为 zip",
    saveLinks: "保存要发还的链接",
    exportCsv: "导出 CSV",
    columns: {
      name: "学生",
      attempt: "第几次",
      passed: "通过",
      of: "总项数",
      mistake: "错误",
      comments: "评语",
      problem: "问题",
    },
    noLinkIn: (file) => `${file} 里没有 Moonlens 链接。`,
    tooMany: (limit) => `一个班级最多有 ${limit} 份答案，所以这次一份也没有添加。`,
    gone: "这个班级已不在存储中。",
    damaged: "班级的文件已损坏。",
    newer: (version) => `这个班级由更新版本的 Moonlens 保存（格式 ${version}），这里不会改动它。`,
  },
});
