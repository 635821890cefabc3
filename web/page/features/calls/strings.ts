import { translated } from "../../core/base/language.ts";

export const text = translated({
  en: {
    calls: "Calls",
    forwards: {
      into: "Step into",
      over: "Step over",
      out: "Step out",
      continue: "Run to a breakpoint",
    },
    backwards: {
      into: "Back into",
      over: "Back over",
      out: "Back out",
      continue: "Back to a breakpoint",
    },
    noCalls:
      "No Lua function is running at this moment. Step, or click in the editor’s margin to set a breakpoint.",
    loadedString: "a loaded string",
    unnamed: (line: number) => `function at line ${line}`,
  },
  zh: {
    calls: "调用栈",
    forwards: { into: "步入", over: "步过", out: "步出", continue: "运行到断点" },
    backwards: { into: "反向步入", over: "反向步过", out: "反向步出", continue: "退回到断点" },
    noCalls: "此刻没有正在运行的 Lua 函数。可以单步执行，或点击编辑器左侧的边栏设置断点。",
    loadedString: "加载的字符串",
    unnamed: (line: number) => `第 ${line} 行的函数`,
  },
});
