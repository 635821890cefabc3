import { translated } from "../../core/base/language.ts";

export const text = translated({
  en: {
    hint: "Hint",
    edited: "The edit was made.",
    switched: (dialect: string) => `The dialect is now ${dialect}.`,
  },
  zh: {
    hint: "提示",
    edited: "已完成修改。",
    switched: (dialect: string) => `已切换到 ${dialect}。`,
  },
});
