import { translated } from "../state/language.ts";

export const text = translated({
  en: { hint: "Hint", edited: "The edit was made." },
  zh: { hint: "提示", edited: "已完成修改。" },
});
