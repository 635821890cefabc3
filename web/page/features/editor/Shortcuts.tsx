import { Fragment } from "preact";
import { useRef } from "preact/hooks";
import { translated } from "../../core/base/language.ts";
import { CODE_ACTIONS, CODE_KEYS, isApple, labelOfKeys } from "../../core/base/shortcuts.ts";
import { Panel } from "../../core/ui/Panel.tsx";
import { text } from "./strings.ts";
import "./shortcuts.css";

const words = translated({
  en: {
    click: "click",
    drag: "drag",
    actions: {
      run: "Run afresh",
      complete: "Suggest names",
      accept: "Take the suggestion",
      ...CODE_ACTIONS,
      search: "Search and replace in this file",
      nextMatch: "Next match",
      line: "Go to line",
      comment: "Comment or uncomment",
      indent: "Indent more or less",
      reindent: "Indent automatically",
      move: "Move the line",
      number: "Change a number, by tens with Shift",
      colour: "Choose the line’s colour",
      undo: "Undo",
      breakpoint: "Set or clear a breakpoint",
      occurrences: "List the times that a.b ran",
      leave: "Leave the editor",
      list: "Move within a pane’s list",
      mark: "Go to a mark, on the timeline",
    },
  },
  zh: {
    click: "单击",
    drag: "拖动",
    actions: {
      run: "从头运行",
      complete: "显示补全",
      accept: "采用补全",
      ...CODE_ACTIONS,
      search: "在本文件中搜索和替换",
      nextMatch: "下一处匹配",
      line: "转到行",
      comment: "切换注释",
      indent: "增加或减少缩进",
      reindent: "自动缩进",
      move: "移动当前行",
      number: "调整数字（加 Shift 为十倍）",
      colour: "选择这一行的颜色",
      undo: "撤销",
      breakpoint: "设置或清除断点",
      occurrences: "列出 a.b 的每次运行",
      leave: "离开编辑器",
      list: "在面板的列表中移动",
      mark: "在时间轴上跳到标记",
    },
  },
});

const KEYS: Record<keyof typeof words.actions, string> = {
  run: "Mod+Enter",
  complete: isApple ? "Alt+I" : "Ctrl+Space",
  accept: "Tab, Enter",
  ...CODE_KEYS,
  definition: `Mod+B, F12, Mod+${words.click}`,
  search: "Mod+F",
  nextMatch: "Mod+G",
  line: "Mod+Alt+G",
  comment: "Mod+/",
  indent: "Tab, Shift+Tab",
  number: `Alt+${words.drag}, ${isApple ? "⌘⌥↑, ⌘⌥↓" : "Ctrl+↑, Ctrl+↓"}`,
  colour: "Alt+Enter",
  reindent: "Mod+Alt+\\",
  move: "Alt+↑, Alt+↓",
  undo: "Mod+Z",
  breakpoint: "F9",
  occurrences: "Shift+F12",
  leave: "Esc",
  list: "↑, ↓, Home, End",
  mark: "PageUp, PageDown",
};

export function Shortcuts({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <Panel title={text.shortcuts} class="shortcuts" dialog={dialog} onClose={onClose}>
      <dl class="panel-body" tabIndex={0}>
        {Object.entries(KEYS).map(([action, keys]) => (
          <Fragment key={action}>
            <dt>{words.actions[action as keyof typeof KEYS]}</dt>
            <dd>
              <kbd>{labelOfKeys(keys)}</kbd>
            </dd>
          </Fragment>
        ))}
      </dl>
    </Panel>
  );
}
