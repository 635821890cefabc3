import { translated } from "../../core/base/language.ts";

export const text = translated({
  en: {
    examples: "Examples",
    opened: (title: string) => `Opened “${title}”.`,
    about: "About this example",
    lookAt: "In the lens: ",
    hide: "Hide this note",
  },
  zh: {
    examples: "示例",
    opened: (title: string) => `已打开“${title}”。`,
    about: "关于这个示例",
    lookAt: "用透镜看：",
    hide: "隐藏这段说明",
  },
});
