import { translated } from "../../core/base/language.ts";

export const text = translated({
  en: {
    route: (tables: string[]) => `Lookup: ${tables.join(" → ")}`,
    encoding: {
      note: "This file is not UTF-8. It runs as it is. To read or edit it, choose its encoding.",
      label: "Encoding",
      unchosen: "Choose…",
      convert: "Convert to UTF-8",
      converted: (path: string) => `Converted ${path} to UTF-8.`,
      misfit: "Some bytes do not fit this encoding.",
    },
    /** CodeMirror's own words, by their English. */
    phrases: {} as Record<string, string>,
  },
  zh: {
    route: (tables: string[]) => `查找：${tables.join(" → ")}`,
    encoding: {
      note: "这个文件不是 UTF-8 编码，会按原样运行。要阅读或编辑，请选择它的编码。",
      label: "编码",
      unchosen: "请选择…",
      convert: "转换为 UTF-8",
      converted: (path: string) => `已把 ${path} 转换为 UTF-8。`,
      misfit: "有些字节不符合这种编码。",
    },
    phrases: {
      Find: "搜索",
      Replace: "替换为",
      next: "下一个",
      previous: "上一个",
      all: "全选",
      "match case": "区分大小写",
      regexp: "正则表达式",
      "by word": "全字匹配",
      replace: "替换",
      "replace all": "全部替换",
      close: "关闭",
      "Go to line": "转到行",
      go: "转到",
      "current match": "当前匹配",
      "on line": "所在行",
      "replaced $ matches": "已替换 $ 处",
      "replaced match on line $": "已替换第 $ 行的匹配",
      Completions: "补全",
      "Control character": "控制字符",
    },
  },
});
