import type { OmissionReason } from "../../../generated/moonlens.js";
import { translated } from "../../core/base/language.ts";

const files = (count: number) => `${count.toLocaleString("en")} ${count === 1 ? "file" : "files"}`;

export const text = translated({
  en: {
    title: "Left out of this project",
    lead: "These came in the folder or zip that you opened. Moonlens does not keep them, so they are in no export either. Keep your own copy.",
    files,
    list: (names: string[], more: number) =>
      names.join(", ") + (more > 0 ? ` and ${more} more` : ""),
    opened: (list: string) => `Left out: ${list}.`,
    exported: (zip: string, list: string) =>
      `Exported ${zip}. It lacks what was left out when the project was opened: ${list}.`,
    show: "See why",
    reasons: {
      outside: "Beside the game’s folder",
      native: "The native host and its builds",
      link: "Symbolic links, which could lead out of the project",
      replaced: "Replaced by a later file of the same name",
      clutter: "Clutter that systems and tools leave",
    } satisfies Record<OmissionReason, string>,
  },
  zh: {
    title: "未收入项目的文件",
    lead: "这些文件在你打开的文件夹或 zip 里。Moonlens 不保存它们，所以导出的 zip 里也没有。请自己留好副本。",
    files: (count: number) => `${count.toLocaleString("zh")} 个文件`,
    list: (names: string[], more: number) =>
      names.join("、") + (more > 0 ? ` 以及另外 ${more} 项` : ""),
    opened: (list: string) => `未收入：${list}。`,
    exported: (zip: string, list: string) => `已导出 ${zip}。其中没有打开项目时未收入的：${list}。`,
    show: "查看原因",
    reasons: {
      outside: "在游戏文件夹之外",
      native: "原生宿主工程及其构建产物",
      link: "符号链接，可能指向项目之外",
      replaced: "被后面的同名文件取代",
      clutter: "系统和工具留下的杂项",
    },
  },
});
