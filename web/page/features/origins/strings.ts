import { translated } from "../../core/base/language.ts";
import { count } from "../../core/base/numbers.ts";

export const text = translated({
  en: {
    title: "Where the value came from",
    offer: (name: string) => `The value of ${name} can be followed back to its source.`,
    searching: "Replaying the run…",
    stop: "Stop searching",
    stopped: "Stopped before the source was found.",
    found: (count: number) =>
      count === 1 ? "Found 1 step." : `Found ${count} steps, from the use back to the source.`,
    noValue: "Moonlens cannot tell which value this error is about.",
    obstacle: "In the way",
    note: "Note",
    folded: (steps: number) => `${count(steps, "step")} in library code`,
  },
  zh: {
    title: "这个值从哪里来",
    offer: (name: string) => `可以继续追溯 ${name} 的值的源头。`,
    searching: "正在重放……",
    stop: "停止追溯",
    stopped: "已停止，还没有找到源头。",
    found: (count: number) => `共 ${count} 步，从使用处追溯到源头。`,
    noValue: "Moonlens 无法确定这个错误与哪个值有关。",
    obstacle: "障碍",
    note: "说明",
    folded: (count: number) => `库代码中的 ${count} 步`,
  },
});
