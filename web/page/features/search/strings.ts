import { translated } from "../../core/base/language.ts";
import { count, number } from "../../core/base/numbers.ts";

const matches = (total: number) => `${number(total)} ${total === 1 ? "match" : "matches"}`;

export const text = translated({
  en: {
    search: "Search",
    matchesCase: "Match case",
    isWholeWord: "Whole word",
    isRegex: "Regular expression",
    replace: "Replace",
    replacement: "Replace with",
    within: "In paths that contain",
    replaceAll: "Replace all",
    searching: "Searching…",
    none: "No matches.",
    found: (total: number, files: number) => `${matches(total)} in ${count(files, "file")}.`,
    cut: (total: number) => `Only the first ${matches(total)} are listed.`,
    foreign: (files: number) =>
      `Only ASCII can be found in ${count(files, "file")} of another encoding than UTF-8.`,
    badRegex: (cause: string) => `That is not a regular expression: ${cause}.`,
    tooSlow: "The search took too long, and was stopped. Try a simpler expression.",
    replaced: (total: number, files: number) =>
      `Replaced ${matches(total)} in ${count(files, "file")}.`,
    leftOut: (total: number) =>
      `Left ${matches(total)} alone: convert their files to UTF-8 to replace them.`,
    outdated: "The project changed meanwhile, so nothing was replaced. Try again.",
    references: "References",
    noName: "Put the cursor on the name of a variable, a function or a field.",
    referent: {
      local: (name: string) => `The local ${name}:`,
      global: (name: string) => `The global ${name}:`,
      field: (name: string) => `Any table’s ${name}:`,
    },
    quickOpen: "Go to a file or a function",
    quickOpenHelp: "Begin with @ for functions alone. End with :12 for a file’s line.",
    choices: "Files and functions",
    noChoice: "Nothing has such a name.",
  },
  zh: {
    search: "搜索",
    matchesCase: "区分大小写",
    isWholeWord: "全字匹配",
    isRegex: "正则表达式",
    replace: "替换",
    replacement: "替换为",
    within: "只搜索含此文字的路径",
    replaceAll: "全部替换",
    searching: "正在搜索…",
    none: "没有匹配。",
    found: (total, files) => `${files} 个文件中有 ${total} 处。`,
    cut: (total) => `只列出了前 ${total} 处。`,
    foreign: (files) => `有 ${files} 个文件不是 UTF-8 编码，其中只能搜到 ASCII 字符。`,
    badRegex: (cause) => `正则表达式有误：${cause}。`,
    tooSlow: "搜索用时太长，已经停止。请换一个简单些的表达式。",
    replaced: (total, files) => `已替换 ${files} 个文件中的 ${total} 处。`,
    leftOut: (total) => `有 ${total} 处没有替换：请先把所在文件转换为 UTF-8。`,
    outdated: "项目刚刚有了改动，所以没有替换。请再试一次。",
    references: "引用",
    noName: "请把光标放在变量、函数或字段的名字上。",
    referent: {
      local: (name) => `局部变量 ${name}：`,
      global: (name) => `全局变量 ${name}：`,
      field: (name) => `任意表的 ${name}：`,
    },
    quickOpen: "转到文件或函数",
    quickOpenHelp: "以 @ 开头只找函数；以 :12 结尾转到文件的某一行。",
    choices: "文件和函数",
    noChoice: "没有这样的名字。",
  },
});
