import { translated } from "../core/base/language.ts";

export const text = translated({
  en: {
    menu: "Menu",
    present: "Presentation mode",
    shownPanes: "Panes to show",
    dividers: {
      x: (content: string) => `Width of the ${content}`,
      y: (content: string) => `Height of the ${content}`,
    },
    // Not the panes' own names, each of which belongs to one element alone.
    contents: { lesson: "text", code: "editor", console: "output", stage: "scene", lens: "lens" },
  },
  zh: {
    menu: "菜单",
    present: "演示模式",
    shownPanes: "要显示的面板",
    dividers: { x: (content) => `${content}的宽度`, y: (content) => `${content}的高度` },
    contents: { lesson: "课文", code: "编辑器", console: "输出", stage: "场景", lens: "透镜" },
  },
});
