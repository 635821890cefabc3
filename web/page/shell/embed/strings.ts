import { translated } from "../../core/base/language.ts";

export const text = translated({
  en: {
    run: "Run",
    open: "Open in Moonlens",
    invitation: "Then edit the code, or step through its lookups. Nothing is saved.",
    files: "Files",
    runAgain: "Run again",
    noProgram: "This embed's address holds no program. Copy the whole of its HTML from Share.",
  },
  zh: {
    run: "运行",
    open: "在 Moonlens 中打开",
    invitation: "还可以修改代码、单步查看。修改不会保存。",
    files: "文件",
    runAgain: "重新运行",
    noProgram: "这个嵌入地址里没有程序。请从“分享”中复制完整的嵌入代码。",
  },
});
