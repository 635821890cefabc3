import { translated } from "../../core/base/language.ts";

/** More files than this are counted, and not named. */
const MAX_NAMED = 3;

const listed = (paths: string[]) =>
  paths.length > MAX_NAMED ? `${paths.length} files` : new Intl.ListFormat("en").format(paths);
const listedInChinese = (paths: string[]) =>
  paths.length > MAX_NAMED ? `${paths.length} 个文件` : paths.join("、");

export const text = translated({
  en: {
    tree: "Files",
    tabs: "Open files",
    add: "New file",
    rename: "Rename file",
    remove: "Delete file",
    library: "Step over this file, as a library",
    marked: (path: string) => `Stepping now passes over ${path}. A comment at its end says so.`,
    unmarked: (path: string) => `Stepping now goes into ${path}.`,
    close: (name: string) => `Close ${name} (Delete key)`,
    name: "File name",
    nameHelp: 'require("app.Hero") finds app/Hero.lua.',
    create: "Create",
    confirmRename: "Rename",
    becomes: (path: string) => `The file will be ${path}.`,
    updateRequires: (paths: string[]) => `Update the requires in ${listed(paths)}`,
    renamed: (path: string) => `Renamed to ${path}.`,
    renamedAndUpdated: (path: string, updated: string[]) =>
      `Renamed to ${path}, and updated ${listed(updated)}.`,
    removed: (paths: string[]) => `Deleted ${listed(paths)}.`,
    find: "Find a file",
    noneFound: "No file has that in its path.",
  },
  zh: {
    tree: "文件",
    tabs: "已打开的文件",
    add: "新建文件",
    rename: "重命名文件",
    remove: "删除文件",
    library: "当作库文件，单步时跳过",
    marked: (path) => `单步时将跳过 ${path}。文件末尾的注释记录了这一点。`,
    unmarked: (path) => `单步时将进入 ${path}。`,
    close: (name) => `关闭 ${name}（Delete 键）`,
    name: "文件名",
    nameHelp: 'require("app.Hero") 会找到 app/Hero.lua。',
    create: "创建",
    confirmRename: "重命名",
    becomes: (path: string) => `文件将是 ${path}。`,
    updateRequires: (paths: string[]) => `同时更新 require：${listedInChinese(paths)}`,
    renamed: (path: string) => `已重命名为 ${path}。`,
    renamedAndUpdated: (path: string, updated: string[]) =>
      `已重命名为 ${path}，并更新了 ${listedInChinese(updated)}。`,
    removed: (paths: string[]) => `已删除 ${listedInChinese(paths)}。`,
    find: "查找文件",
    noneFound: "没有路径包含这些文字的文件。",
  },
});
