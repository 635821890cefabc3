// The words that the core says, and those that features share. A feature's own are in its folder.
// Lua's errors, hop sentences and refusals come from Rust.

import type { Dialect } from "../../../generated/moonlens.js";
import { translated } from "./language.ts";
import { count, number } from "./numbers.ts";

export const strings = translated({
  en: {
    name: "Moonlens",
    crashed: (cause: string) =>
      `Moonlens crashed. The fault is ours, not your program's, and your text is safe. (${cause})`,
    notLoaded: (cause: string) =>
      `The Lua machine could not be downloaded. Check the connection, and try again. (${cause})`,
    unfetched:
      "This program needs a part of the engine that could not be downloaded. Your text is safe.",
    tryAgain: "Try again",
    cancel: "Cancel",
    close: "Close",
    dismiss: "Dismiss",
    undo: "Undo",
    frame: (frame: number) => (frame === 0 ? "main file" : `frame ${number(frame)}`),
    panes: {
      label: "Panes",
      lesson: "Lesson",
      code: "Code",
      stage: "Stage",
      lens: "Lens",
      console: "Console",
    },
    dialects: {
      quick3: "quick-cocos2d-x 3.3",
      quick2: "quick-cocos2d-x 2.2",
      cocos3: "cocos2d-x 3.x",
      plain: "Plain Lua 5.1",
    } satisfies Record<Dialect, string>,
    project: {
      added: (paths: string[]) =>
        `Added ${paths.length === 1 ? paths[0] : count(paths.length, "file")}.`,
      replacing: (paths: string[], replaced: string[]) =>
        paths.length === 1
          ? `Replaced ${paths[0]}.`
          : `Added ${count(paths.length, "file")}, ${replaced.length} of them in place of older ones.`,
      openedLink: "Opened the link.",
    },
    hints: {
      edited: "The edit was made.",
      switched: (dialect: string) => `The dialect is now ${dialect}.`,
    },
    link: {
      copied: "Link copied.",
      onlyHere:
        "This address works only on this computer. To reach others, share from a hosted copy.",
      tooLong: (limit: number) =>
        `Browsers open links of up to ${number(limit)} characters, and this one is longer.`,
    },
    variables: {
      upvalue: "upvalue",
      sharedWith: (functions: string[]) => `shared with ${functions.join(", ")}`,
      noVariables: "no variables",
    },
    why: {
      label: "Why?",
      ofError: "Trace this error’s value back to where it came from",
      of: (name: string) => `Trace the value of ${name} back to where it came from`,
    },
  },
  zh: {
    name: "Moonlens",
    crashed: (cause) =>
      `Moonlens 崩溃了。这是我们的问题，不是你的程序的错，你的代码没有丢失。（${cause}）`,
    notLoaded: (cause) => `Lua 虚拟机没能下载下来。请检查网络，然后重试。（${cause}）`,
    unfetched: "这个程序需要的一部分引擎没能下载下来。你的代码没有丢失。",
    tryAgain: "重试",
    cancel: "取消",
    close: "关闭",
    dismiss: "关闭",
    undo: "撤销",
    frame: (frame) => (frame === 0 ? "入口文件" : `第 ${frame} 帧`),
    panes: {
      label: "面板",
      lesson: "课文",
      code: "代码",
      stage: "舞台",
      lens: "透镜",
      console: "控制台",
    },
    dialects: {
      quick3: "quick-cocos2d-x 3.3",
      quick2: "quick-cocos2d-x 2.2",
      cocos3: "cocos2d-x 3.x",
      plain: "纯 Lua 5.1",
    },
    project: {
      added: (paths) => `已添加 ${paths.length === 1 ? paths[0] : `${paths.length} 个文件`}。`,
      replacing: (paths, replaced) =>
        paths.length === 1
          ? `已替换 ${paths[0]}。`
          : `已添加 ${paths.length} 个文件，其中 ${replaced.length} 个替换了同名文件。`,
      openedLink: "已打开链接。",
    },
    hints: {
      edited: "已完成修改。",
      switched: (dialect: string) => `已切换到 ${dialect}。`,
    },
    link: {
      copied: "链接已复制。",
      onlyHere: "此地址只能在本机打开。要发给别人，请先部署站点。",
      tooLong: (limit: number) =>
        `浏览器最多能打开 ${number(limit)} 个字符的链接，这个链接超出了限制。`,
    },
    variables: {
      upvalue: "上值",
      sharedWith: (functions) => `与 ${functions.join("、")} 共用`,
      noVariables: "没有变量",
    },
    why: {
      label: "为什么？",
      ofError: "追溯这个错误涉及的值从哪里来",
      of: (name: string) => `追溯 ${name} 的值从哪里来`,
    },
  },
});
