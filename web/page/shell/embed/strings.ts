import { translated } from "../../core/base/language.ts";

export const text = translated({
  en: {
    run: "Run",
    open: "Open in Moonlens",
    invitation: "Then edit the code, or step through its lookups. Nothing is saved.",
    invitationWithoutCode: "It runs here, in your browser.",
    loading: "Fetching Moonlens…",
    poster: "A picture of the program’s stage",
    files: "Files",
    runAgain: "Run again",
    noProgram: "This embed's address holds no program. Copy the whole of its HTML from Share.",
    faults: {
      cutOff: "This embed's address is cut off. Copy the whole of its HTML from Share.",
      damaged: "This embed's address is damaged. Copy its HTML from Share again.",
      newer: "This embed needs a newer Moonlens than the one that its address leads to.",
    },
  },
  zh: {
    run: "运行",
    open: "在 Moonlens 中打开",
    invitation: "还可以修改代码、单步查看。修改不会保存。",
    invitationWithoutCode: "程序就在你的浏览器里运行。",
    loading: "正在加载 Moonlens…",
    poster: "程序舞台的画面",
    files: "文件",
    runAgain: "重新运行",
    noProgram: "这个嵌入地址里没有程序。请从“分享”中复制完整的嵌入代码。",
    faults: {
      cutOff: "这个嵌入地址被截断了。请从“分享”中复制完整的嵌入代码。",
      damaged: "这个嵌入地址已损坏。请从“分享”中重新复制嵌入代码。",
      newer: "这个嵌入需要更新的 Moonlens，而它的地址指向的版本太旧。",
    },
  },
});
