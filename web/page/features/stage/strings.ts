import { translated } from "../../core/base/language.ts";

export const text = translated({
  en: {
    fullScreen: "Full screen",
    leaveFullScreen: "Leave full screen",
    stale: "Waiting for the syntax error to be fixed",
    downloading: "Downloading the Lua machine…",
    meanwhile: "You can read and edit the code meanwhile.",
    notDownloaded: "The Lua machine did not arrive. Press Run to try again.",
    fetching: "Downloading a part of the engine that this program needs…",
    notYet: "The main file is running. No scene can show before frame 1.",
    beingBuilt: "This scene is not on stage yet.",
    loose: (nodes: number) =>
      nodes === 1
        ? "The faint node has no parent yet."
        : `The ${nodes} faint nodes have no parent yet.`,
    noScene: "This program shows no scene. To show one, return it from the main file.",
    failed: "An error came before any scene was shown. The console has it.",
    mute: "Mute",
    path: "The selected node’s path",
    finger: "Arrow keys move the finger. Space taps, or drags while it is held.",
  },
  zh: {
    fullScreen: "全屏",
    leaveFullScreen: "退出全屏",
    stale: "改正语法错误后会重新运行",
    downloading: "正在下载 Lua 虚拟机…",
    meanwhile: "现在就可以阅读和修改代码。",
    notDownloaded: "Lua 虚拟机没能下载下来。点“运行”可以重试。",
    fetching: "正在下载这个程序需要的一部分引擎…",
    notYet: "入口文件正在运行，第 1 帧之前还不会显示场景。",
    beingBuilt: "这个场景还没有登上舞台。",
    loose: (nodes) => `画得较淡的 ${nodes} 个节点还没有父节点。`,
    noScene: "这个程序没有显示场景。在入口文件中 return 一个场景即可显示。",
    failed: "程序在显示场景之前出错了，请查看控制台。",
    mute: "静音",
    path: "所选节点的轨迹",
    finger: "方向键移动手指，空格键点击，按住空格键可以拖动。",
  },
});
