import { translated } from "../../core/base/language.ts";
import { count, number } from "../../core/base/numbers.ts";

export const text = translated({
  en: {
    empty: "What the program prints appears here.",
    earlier: (lines: number) => `Show ${count(lines, "earlier line")}`,
    outdated: "The lines above are from before this edit, which does not compile:",
    dropped: (lines: number) => `${count(lines, "earlier line")} no longer kept`,
    undecodable: (path: string) => `This browser cannot play "${path}". Try MP3 or WAV.`,
    repeated: (times: number) => `${number(times)} times`,
    inBundle: "This was raised inside the project’s own copy of the framework.",
    useOurs: "Use Moonlens’s framework",
    kinds: { warning: "Warning", error: "Error" },
    missing: (apis: number) => `${count(apis, "API")} not supported in Moonlens`,
    hint: "Hint",
    toEntry: "Go to this moment",
  },
  zh: {
    empty: "程序打印的内容会显示在这里。",
    earlier: (lines) => `显示之前的 ${lines} 行`,
    outdated: "以上是这次修改之前的输出。修改后的代码无法编译：",
    dropped: (lines) => `更早的 ${lines} 行已不再保留`,
    undecodable: (path) => `此浏览器无法播放“${path}”。请改用 MP3 或 WAV。`,
    repeated: (times) => `${times} 次`,
    inBundle: "这个错误是在项目自带的框架里抛出的。",
    useOurs: "改用 Moonlens 的框架",
    kinds: { warning: "警告", error: "错误" },
    missing: (apis) => `Moonlens 不支持的 API：${apis} 个`,
    hint: "提示",
    toEntry: "跳到这一刻",
  },
});
