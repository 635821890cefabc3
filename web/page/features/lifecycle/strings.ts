import { translated } from "../../core/base/language.ts";

export const text = translated({
  en: {
    label: "Lifecycle",
    filter: "Filter by class",
    range: (from: number, to: number, total: number) => `${from}–${to} of ${total}`,
    unrecorded: (count: number) => `${count} other nodes have no lane`,
    earlier: "Earlier nodes",
    later: "Later nodes",
    none: "No node has been created yet.",
    noMatch: "No node’s class has that in its name.",
    skipped: (count: number) => `${count} more`,
    help: "Each mark leads to its step. The engine already manages a node before its ctor runs.",
  },
  zh: {
    label: "生命周期",
    filter: "按类名筛选",
    range: (from: number, to: number, total: number) => `第 ${from}–${to} 个，共 ${total} 个`,
    unrecorded: (count: number) => `另有 ${count} 个节点未记录`,
    earlier: "更早的节点",
    later: "更晚的节点",
    none: "还没有创建任何节点。",
    noMatch: "没有类名匹配的节点。",
    skipped: (count: number) => `另有 ${count} 个`,
    help: "点击标记可跳到对应的一步。在 ctor 运行之前，节点就已经由引擎管理了。",
  },
});
