import type { Mode } from "../../../worker/protocol.ts";
import { translated } from "../../core/base/language.ts";

const KEPT = translated({
  en: {
    label: "Edit kept the moment",
    tip: "Your taps and keys were replayed through the new code. Run starts afresh.",
  },
  zh: { label: "修改后回到同一时刻", tip: "新代码已回放了你的点击和按键。“运行”会从头开始。" },
});

export const text = translated({
  en: {
    label: "Playback",
    run: "Run",
    runTip: "Run afresh, with none of your taps and keys so far (Ctrl+Enter or ⌘Enter)",
    restart: "Go to the start",
    stepBack: "Step back",
    step: "Step",
    nextLookup: "Next lookup",
    play: "Play",
    pause: "Pause",
    enterFramework: "Go into the framework",
    modes: {
      loading: "Loading…",
      playing: "Playing",
      busy: "Still working. An endless loop?",
      paused: "Paused",
      seeking: "Searching…",
      stopped: "Stopped",
      ended: "Finished",
      replaying: "Replaying…",
    } satisfies Record<Mode | "loading" | "replaying", string>,
    beginnings: {
      afresh: {
        label: "Started afresh",
        tip: "This is a new run, with nothing replayed.",
      },
      restarted: {
        label: "Edit started it over",
        tip: "There were no taps or keys to replay. Pause first, and edits keep that moment.",
      },
      earlier: {
        label: "Edit replayed your input",
        tip: "The long wait since your last tap or key was left out. Run starts afresh.",
      },
      playing: KEPT,
      paused: KEPT,
      short: {
        label: "Edit stopped short",
        tip: "The new code did not get back to your moment. The next edit will try again.",
      },
    },
    stalledIn: "It is in",
    timeline: "Timeline",
    marks: { tap: "Tap", scene: "Scene change", contact: "Contact", error: "Error", hint: "Hint" },
  },
  zh: {
    label: "播放控制",
    run: "运行",
    runTip: "从头运行，不保留之前的点击和按键（Ctrl+Enter 或 ⌘Enter）",
    restart: "回到开头",
    stepBack: "后退一步",
    step: "单步",
    nextLookup: "下一次元表查找",
    play: "播放",
    pause: "暂停",
    enterFramework: "进入框架代码",
    modes: {
      loading: "加载中",
      playing: "播放中",
      busy: "仍在运行。是死循环吗？",
      paused: "已暂停",
      seeking: "正在寻找…",
      stopped: "已停止",
      ended: "已结束",
      replaying: "正在回放…",
    },
    beginnings: {
      afresh: { label: "已从头运行", tip: "这是一次全新的运行，没有回放任何内容。" },
      restarted: {
        label: "修改后从头播放",
        tip: "没有需要回放的点击或按键。先暂停再修改，就能保留那个时刻。",
      },
      earlier: {
        label: "修改后回放了操作",
        tip: "最后一次点击或按键之后的长时间等待已略去。“运行”会从头开始。",
      },
      playing: KEPT,
      paused: KEPT,
      short: { label: "修改后中途停下", tip: "新代码没能回到原来的时刻。下次修改后会再试一次。" },
    },
    stalledIn: "正在执行",
    timeline: "时间轴",
    marks: { tap: "点击", scene: "切换场景", contact: "物理接触", error: "错误", hint: "提示" },
  },
});
