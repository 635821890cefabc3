import type { EmbedPane } from "../../core/base/embedding.ts";
import { translated } from "../../core/base/language.ts";
import { number } from "../../core/base/numbers.ts";
import { strings } from "../../core/base/strings.ts";

const { code, stage, console } = strings.panes;

export const text = translated({
  en: {
    title: "Embed in a blog",
    panes: {
      code,
      stage,
      console,
      lookup: "Lookup",
      objects: "Objects",
      nodes: "Nodes",
      calls: "Calls",
    } satisfies Record<EmbedPane, string>,
    height: "Height",
    theme: "Theme",
    language: "Language",
    readers: "The reader’s",
    themes: { light: "Light", dark: "Dark" },
    poster: "Picture of the stage before Run",
    preview: "Preview of the embed",
    widths: { column: "720 px column", phone: "Phone" },
    html: "HTML",
    copy: "Copy the embed's HTML",
    help: (length: number) =>
      `${number(length)} characters. Readers fetch the engine only when they press it.`,
  },
  zh: {
    title: "嵌入博客",
    panes: {
      code,
      stage,
      console,
      lookup: "元表查找",
      objects: "对象",
      nodes: "节点",
      calls: "调用栈",
    },
    height: "高度",
    theme: "主题",
    language: "语言",
    readers: "跟随读者",
    themes: { light: "浅色", dark: "深色" },
    poster: "运行前显示舞台的画面",
    preview: "嵌入效果预览",
    widths: { column: "720 像素宽的正文", phone: "手机" },
    html: "HTML",
    copy: "复制嵌入代码",
    help: (length) => `共 ${number(length)} 个字符。读者点了才会下载引擎。`,
  },
});
