import { translated } from "../core/base/language.ts";

export const text = translated({
  en: {
    tagline: "A Lua and cocos2d-x playground",
    unknownAddress: {
      lesson: (id: string) => `There is no lesson called “${id}”. Press Lessons to see them all.`,
      example: (id: string) =>
        `There is no example called “${id}”. Press Examples to see them all.`,
    },
    theme: "Switch between light and dark",
    otherLanguage: "中文",
    languageDenied: "This browser lets the page store nothing, so its own language decides.",
    languageLater:
      "The language will change on your next visit. Export this project before you reload.",
    dialect: "Dialect",
    menu: "Menu",
    codeTools: "Code tools",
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
    tagline: "Lua 与 cocos2d-x 在线练习场",
    unknownAddress: {
      lesson: (id) => `没有名为“${id}”的课程。点“课程”可以查看全部。`,
      example: (id) => `没有名为“${id}”的示例。点“示例”可以查看全部。`,
    },
    theme: "切换浅色与深色",
    otherLanguage: "EN",
    languageDenied: "此浏览器不允许页面保存设置，因此只能使用浏览器的语言。",
    languageLater: "下次打开页面时会切换语言。现在刷新会丢失当前项目，请先导出。",
    dialect: "引擎版本",
    menu: "菜单",
    codeTools: "代码工具",
    present: "演示模式",
    shownPanes: "要显示的面板",
    dividers: { x: (content) => `${content}的宽度`, y: (content) => `${content}的高度` },
    contents: { lesson: "课文", code: "编辑器", console: "输出", stage: "场景", lens: "透镜" },
  },
});
