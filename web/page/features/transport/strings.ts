import type { Mode } from "../../../worker/protocol.ts";
import { translated } from "../../core/base/language.ts";

export const text = translated({
  en: {
    label: "Playback",
    restart: "Go to the start",
    stepBack: "Step back",
    step: "Step",
    nextLookup: "Next lookup",
    play: "Play",
    pause: "Pause",
    enterFramework: "Go into the framework",
    modes: {
      playing: "Playing",
      busy: "Still working. An endless loop?",
      paused: "Paused",
      seeking: "Searching…",
      stopped: "Stopped",
      ended: "Finished",
    } satisfies Record<Mode, string>,
    timeline: "Timeline",
    marks: { tap: "Tap", scene: "Scene change", contact: "Contact", error: "Error", hint: "Hint" },
  },
  zh: {
    label: "播放控制",
    restart: "回到开头",
    stepBack: "后退一步",
    step: "单步",
    nextLookup: "下一次元表查找",
    play: "播放",
    pause: "暂停",
    enterFramework: "进入框架代码",
    modes: {
      playing: "播放中",
      busy: "仍在运行。是死循环吗？",
      paused: "已暂停",
      seeking: "正在寻找…",
      stopped: "已停止",
      ended: "已结束",
    },
    timeline: "时间轴",
    marks: { tap: "点击", scene: "切换场景", contact: "物理接触", error: "错误", hint: "提示" },
  },
});
