import { translated } from "../../core/base/language.ts";
import { count } from "../../core/base/numbers.ts";

export const text = translated({
  en: {
    examples: "Examples",
    opened: (title: string) => `Opened “${title}”.`,
    byDialect: "Dialect of the examples",
    all: "All",
    filter: "Filter by a word",
    count: (total: number) => (total === 0 ? "No example matches." : count(total, "example")),
    about: "About this example",
    lookAt: "In the lens: ",
    hide: "Hide this note",
  },
  zh: {
    examples: "示例",
    opened: (title: string) => `已打开“${title}”。`,
    byDialect: "示例的引擎版本",
    all: "全部",
    filter: "按关键词筛选",
    count: (count) => (count === 0 ? "没有符合条件的示例。" : `共 ${count} 个示例`),
    about: "关于这个示例",
    lookAt: "用透镜看：",
    hide: "隐藏这段说明",
  },
});
