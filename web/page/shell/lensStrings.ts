import { translated } from "../core/base/language.ts";

export const text = translated({
  en: {
    label: "Lens",
    tabs: {
      lookup: "Lookup",
      objects: "Objects",
      nodes: "Nodes",
      lifecycle: "Lifecycle",
      calls: "Calls",
    },
  },
  zh: {
    label: "透镜",
    tabs: {
      lookup: "查找",
      objects: "对象",
      nodes: "节点",
      lifecycle: "生命周期",
      calls: "调用栈",
    },
  },
});
