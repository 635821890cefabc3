import { translated } from "../../core/base/language.ts";

export const text = translated({
  en: {
    cannotStart: "Moonlens cannot start",
    lacks: (needs: string[]) =>
      `This browser lacks ${needs.join(", ")}. Use a current Chrome, Edge, Firefox or Safari. ` +
      "If this is one, a security setting such as Lockdown Mode may have turned that off.",
    update: "A new version of Moonlens is ready.",
    reload: "Reload",
    updating: "Changing to the new version…",
    otherTabs: "Close Moonlens's other tabs first: they still use the old version.",
    unsaved: "Your work could not be saved, so the page was not reloaded. Export it first.",
  },
  zh: {
    cannotStart: "Moonlens 无法启动",
    lacks: (needs: string[]) =>
      `这个浏览器不支持 ${needs.join("、")}。请使用新版的 Chrome、Edge、Firefox 或 Safari。` +
      "如果已经是新版，可能是锁定模式等安全设置关闭了该功能。",
    update: "Moonlens 有新版本了。",
    reload: "刷新",
    updating: "正在切换到新版本…",
    otherTabs: "请先关闭其他 Moonlens 标签页，它们还在使用旧版本。",
    unsaved: "你的修改没能保存，所以没有刷新页面。请先导出项目。",
  },
});
