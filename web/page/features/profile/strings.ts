import { translated } from "../../core/base/language.ts";
import { number } from "../../core/base/numbers.ts";

export const text = translated({
  en: {
    label: "Profile",
    run: "Whole run",
    frame: "This frame",
    costliest: "Costliest",
    costliestTip: "Go to the frame that used the most fuel, after the main file",
    first: "First frame",
    last: "Last frame",
    table: "Table",
    flames: "Flame graph",
    chartTip: "Click a bar to go to its frame, or drag across several.",
    series: { fuel: "Fuel per frame", nodes: "Nodes", drawings: "Drawings", bytes: "Memory" },
    frames: (first: number, last: number) =>
      first === last
        ? first === 0
          ? "The main file"
          : `Frame ${number(first)}`
        : `Frames ${number(first)}–${number(last)}`,
    used: (frames: string, fuel: string) => `${frames}: ${fuel} fuel`,
    fuelTip: "A unit of fuel is one Lua instruction, or as much of the engine’s work.",
    measuring: "Measuring…",
    stop: "Stop",
    stopped: "Stopped. This is the part that was measured.",
    playing: "Pause to measure up to the present.",
    functions: "Cost by function",
    columns: { function: "Function", own: "Self", total: "Total", calls: "Calls" },
    tips: {
      own: "The fuel of the function’s own instructions",
      total: "The same, with all that it calls",
      calls: "How many times it was called",
    },
    more: (count: number) => `Show ${number(count)} more`,
    flame: (name: string, fuel: string, share: string) => `${name}: ${fuel} fuel, ${share}`,
  },
  zh: {
    label: "性能",
    run: "整次运行",
    frame: "当前帧",
    costliest: "最慢的帧",
    costliestTip: "跳到入口文件之后消耗燃料最多的一帧",
    first: "起始帧",
    last: "结束帧",
    table: "表格",
    flames: "火焰图",
    chartTip: "点击柱子跳到那一帧，或拖动以选择多帧。",
    series: { fuel: "每帧燃料", nodes: "节点", drawings: "绘制", bytes: "内存" },
    frames: (first, last) =>
      first === last ? (first === 0 ? "入口文件" : `第 ${first} 帧`) : `第 ${first}–${last} 帧`,
    used: (frames, fuel) => `${frames}：${fuel} 燃料`,
    fuelTip: "一单位燃料是一条 Lua 指令，或引擎等量的工作。",
    measuring: "正在测量…",
    stop: "停止",
    stopped: "已停止。这里是已测量的部分。",
    playing: "暂停后会测量到当前。",
    functions: "各函数的开销",
    columns: { function: "函数", own: "自身", total: "总计", calls: "调用次数" },
    tips: {
      own: "函数自身的指令消耗的燃料",
      total: "连同它调用的一切在内",
      calls: "它被调用的次数",
    },
    more: (count) => `再显示 ${count} 个`,
    flame: (name, fuel, share) => `${name}：${fuel} 燃料，${share}`,
  },
});

export function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}
