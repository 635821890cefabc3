import { translated } from "../base/language.ts";
import { count } from "../base/numbers.ts";

export const text = translated({
  en: {
    untitled: "Untitled",
    fromLink: "From a link",
    copyOf: (name: string) => `${name} (copy)`,
    states: {
      saved: "Saved in this browser",
      saving: "Saving…",
      unsaved: "Not saved",
      binned: "Deleted, and now in the bin",
      gone: "Deleted from this browser",
      untouched: "Saved once you edit it",
      lesson: "Kept with your progress",
      solution: "Saved as the solution",
      marking: "Only comments are saved",
      trial: "A trial is not saved",
    },
    caughtUp: "Brought in the changes made in another tab.",
    elsewhere: {
      changed: (name: string, copy: string) =>
        `Another tab has changed “${name}” too. Both are kept: this tab goes on as “${copy}”.`,
      deleted: (name: string, again: string) =>
        `“${name}” had been deleted. This tab has saved it again, as “${again}”.`,
      restored: (name: string) =>
        `“${name}” had been deleted. It is in use here, so it is back from the bin.`,
    },
    causes: {
      full: "This browser’s storage is full.",
      denied: "This browser does not let the page store anything.",
      newer: (format: number) =>
        `The projects here were saved by a newer Moonlens, in format ${format}, and are left as they are.`,
      other: (cause: string) => `This browser’s storage failed: ${cause}`,
    },
    fileGone: (path: string) => `${path} is no longer stored.`,
    draft: {
      task: "The exercise’s task",
      checks: "The exercise’s checks",
      solution: (path: string) => `The solution’s ${path}`,
    },
    history: {
      title: "Earlier versions",
      changes: "What going back would change",
      same: "This version is the same as the project is now.",
      comesBack: "comes back",
      goes: "is removed",
      differs: "changes",
      walkthrough: "The walkthrough goes back to what it was then.",
      settings: "The project’s settings change.",
      more: (files: number) => `and ${count(files, "file")} more`,
    },
    dataNotStored: (cause: string) => `What the program saves lasts only until you leave. ${cause}`,
  },
  zh: {
    untitled: "未命名",
    fromLink: "来自链接",
    copyOf: (name) => `${name}（副本）`,
    states: {
      saved: "已保存在此浏览器中",
      saving: "正在保存…",
      unsaved: "未保存",
      binned: "已删除，现在在回收站里",
      gone: "已从此浏览器中删除",
      untouched: "修改后自动保存",
      lesson: "随学习进度保存",
      solution: "保存为参考答案",
      marking: "只保存评语",
      trial: "试做的内容不会保存",
    },
    caughtUp: "已同步另一个标签页中的修改。",
    elsewhere: {
      changed: (name, copy) =>
        `另一个标签页也修改了“${name}”。两份都已保留：本标签页的内容另存为“${copy}”。`,
      deleted: (name, again) => `“${name}”已被删除。本标签页已把它重新保存为“${again}”。`,
      restored: (name) => `“${name}”曾被删除。这里还在使用它，所以已从回收站恢复。`,
    },
    causes: {
      full: "浏览器的存储空间已满。",
      denied: "此浏览器不允许页面存储数据。",
      newer: (format) => `这里的项目由更新版本的 Moonlens 保存（格式 ${format}），不会被改动。`,
      other: (cause) => `浏览器的存储出错了：${cause}`,
    },
    fileGone: (path) => `${path} 已不在存储中。`,
    draft: { task: "练习的题目", checks: "练习的检查", solution: (path) => `参考答案的 ${path}` },
    history: {
      title: "历史版本",
      changes: "恢复后会有这些变化",
      same: "这个版本和现在的项目一样。",
      comesBack: "将恢复",
      goes: "将删除",
      differs: "将改变",
      walkthrough: "讲解会恢复为当时的样子。",
      settings: "项目设置会改变。",
      more: (count) => `还有 ${count} 个文件`,
    },
    dataNotStored: (cause) => `程序的存档只能保留到离开页面为止。${cause}`,
  },
});
