import type { Acts, CheckResult } from "../../../../generated/moonlens.js";
import { translated } from "../../../core/base/language.ts";
import { count } from "../../../core/base/numbers.ts";

const checksTemplate = (title: string, about: string) => `return {
    {
        title = "${title}",
        prints = { "Hello" },
    },
    -- ${about}
    -- probe = "return hero.hp", gives = "10"
    -- taps = { "480,320@2" }, shows = "Won"
    -- lookup = "attack", answeredBy = "Actor"
}
`;

/** Those of the gestures that there are any of. */
function gestures(acts: Acts, name: (number: number, kind: "taps" | "drags" | "keys") => string) {
  const kinds = (["taps", "drags", "keys"] as const).filter((kind) => acts[kind].length > 0);
  return kinds.map((kind) => name(acts[kind].length, kind));
}

export const text = translated({
  en: {
    parts: { label: "Parts of the exercise", task: "Task", checks: "Checks", solution: "Solution" },
    fields: { task: "Task (Markdown)", checks: "Checks (Lua)" },
    about: {
      task: "Students start from the project that is open. Under “# Title”, the parts are “## Task”, “## Hint”, “## Predict” and “## Answer”.",
      checks: "Each check runs an answer afresh.",
      solution: "It may change any files. It is optional, and students can see it.",
    },
    tryIt: "Try it as a student",
    share: "Copy the link",
    link: "The exercise’s link",
    saveZip: "Save as a zip",
    solutionFails: ({ title, expected, saw }: CheckResult) =>
      `The solution fails “${title}”.\nExpected: ${expected}\nSaw: ${saw}`,
    noEntry: (main: string) => `The solution must keep the starter’s entry file, ${main}.`,
    other: {
      open: "Open another",
      about: "Reopen an exercise from its link or its zip. It becomes a new project of yours.",
      copy: "Or begin with a copy of another project’s exercise",
    },
    choice: {
      own: (project: string) => `Saved with “${project}”`,
      open: "Open now",
      link: "Paste an exercise’s link",
      use: "Open",
      zip: "Choose a zip",
      none: "There is no exercise in that. An answer’s link is not one.",
      gone: "That exercise is no longer stored.",
    },
    preview: {
      label: "Preview",
      afterChoice: "Shown once the student has chosen",
      hint: (number: number) => `Hint ${number}, shown when asked for`,
      ofSolution: "This is how the solution does.",
      ofStarter: "There is no solution, so this is how the starter does.",
      nothingToDo: "The starter passes every check, so students have nothing to do.",
      starterToo: "The starter passes this one already.",
    },
    solving: {
      begin: "Edit the solution",
      none: "There is no solution yet.",
      leaveOut: "Leave the solution out",
      putBack: "Put the solution back",
      back: "Back to the exercise",
      title: "The solution",
      about: "Change, add or remove any files here. The starter stays as it is.",
      example: "Play the solution as a student would, and then pick what must hold at the end.",
      pick: "Pick what must hold",
    },
    example: {
      title: "Make a check by example",
      replaying: "Playing it again…",
      acts(acts: Acts) {
        const nouns = { taps: "tap", drags: "drag", keys: "keystroke" };
        const made = gestures(acts, (number, kind) => count(number, nouns[kind])).join(", ");
        return `The check plays ${count(acts.frames, "frame")}${made && `, with your ${made}`}.`;
      },
      noTyping: "A check cannot type, so what you typed is left out.",
      facts: "What must hold at the end?",
      noFacts: "The solution prints and shows nothing. Ask for a value.",
      prints: (lines: number) => `It prints ${lines === 1 ? "the right line" : "the right lines"}`,
      shows: (label: string) => `A label says “${label}”`,
      hides: (label: string) => `No label says “${label}”`,
      gives: (expression: string, value: string) => `${expression} is ${value}`,
      lookup: (key: string, place: string) => `${key} comes from: ${place}`,
      expression: "Another value, as a Lua expression",
      ask: "Work it out",
      name: "The check’s title",
      add: "Add the check",
      added: (title: string) => `Added the check “${title}”.`,
    },
    warnings: {
      label: "Warnings",
      at: (line: number, warning: string) => `Line ${line}: ${warning}`,
      parts: { predict: "Predict", answer: "Answer", task: "Task", hint: "Hint" },
      nearly: (part: string) =>
        `This will not begin a part of its own. For that, write exactly “## ${part}”.`,
      notHeading: "This will show as plain text. A heading needs an ASCII # and then a space.",
      inCode: "This heading begins a new part, and so cuts the code block in two.",
      noQuestion: "Students never see an answer that has no “## Predict” question.",
      solution: "This is not kept back as a solution is. Write that under the Solution tab.",
      lateTitle: "This will not be the title. That is the first “# ” heading, above the parts.",
      hidden: {
        hint: "This is inside the hint above, and stays hidden until a student asks for that.",
        answer: "This is inside the answer above, and stays hidden until a student has chosen.",
      },
      noImage: (path: string) => `The project has no PNG, JPEG, GIF or WebP image at ${path}.`,
      outsideImage: "An image on another site shows as a link. To show it, add it to the project.",
    },
    template: {
      task: "# Say hello\n\n## Task\n\nMake the program print `Hello`.\n\n## Hint\n\nUse `print`.\n",
      checks: checksTemplate("It says hello", "A check can also have:"),
    },
  },
  zh: {
    parts: { label: "练习的各部分", task: "题目", checks: "检查", solution: "参考答案" },
    fields: { task: "题目（Markdown）", checks: "检查（Lua）" },
    about: {
      task: "学生从当前打开的项目开始做。“# 标题”之下，可以用“## 任务”“## 提示”“## 预测”“## 答案”分段。",
      checks: "每项检查都会重新运行一遍答案。",
      solution: "它可以改动任何文件。可以不写；写了学生就能看到。",
    },
    tryIt: "以学生身份试做",
    share: "复制链接",
    link: "练习的链接",
    saveZip: "存为 zip",
    solutionFails: ({ title, expected, saw }) =>
      `参考答案没有通过“${title}”。\n预期：${expected}\n实际：${saw}`,
    noEntry: (main) => `参考答案必须保留初始代码的入口文件 ${main}。`,
    other: {
      open: "打开其他练习",
      about: "从链接或 zip 重新打开一道练习。它会成为你的一个新项目。",
      copy: "或者复制另一个项目的练习再修改",
    },
    choice: {
      own: (project) => `随“${project}”保存`,
      open: "当前打开的",
      link: "粘贴练习的链接",
      use: "打开",
      zip: "选择 zip",
      none: "里面没有练习。答案的链接不是练习。",
      gone: "这道练习已不在存储中。",
    },
    preview: {
      label: "预览",
      afterChoice: "学生作答之后显示",
      hint: (number) => `提示 ${number}，学生索要时显示`,
      ofSolution: "这是参考答案的结果。",
      ofStarter: "还没有参考答案，所以这是初始代码的结果。",
      nothingToDo: "初始代码已经通过全部检查，学生无事可做。",
      starterToo: "初始代码已经能通过这一项。",
    },
    solving: {
      begin: "编辑参考答案",
      none: "还没有参考答案。",
      leaveOut: "不附参考答案",
      putBack: "放回参考答案",
      back: "返回练习",
      title: "参考答案",
      about: "在这里可以修改、添加或删除任何文件。初始代码保持不变。",
      example: "像学生那样玩一遍参考答案，再选出最后必须成立的事。",
      pick: "选出必须成立的事",
    },
    example: {
      title: "照示范生成检查",
      replaying: "正在重放…",
      acts(acts) {
        const nouns = { taps: "点击", drags: "拖动", keys: "按键" };
        const made = gestures(acts, (number, kind) => `${number} 次${nouns[kind]}`).join("、");
        return `这项检查会运行 ${acts.frames} 帧${made && `，重做你的 ${made}`}。`;
      },
      noTyping: "检查不能输入文字，所以你输入的内容不在其中。",
      facts: "最后必须成立的是什么？",
      noFacts: "参考答案没有输出，也没有显示文字。可以求一个值。",
      prints: () => "输出正确",
      shows: (label) => `有标签显示“${label}”`,
      hides: (label) => `没有标签显示“${label}”`,
      gives: (expression, value) => `${expression} 是 ${value}`,
      lookup: (key, place) => `${key} 来自：${place}`,
      expression: "其他的值，写成 Lua 表达式",
      ask: "求值",
      name: "检查的标题",
      add: "添加检查",
      added: (title) => `已添加检查“${title}”。`,
    },
    warnings: {
      label: "警告",
      at: (line, warning) => `第 ${line} 行：${warning}`,
      parts: { predict: "预测", answer: "答案", task: "任务", hint: "提示" },
      nearly: (part) => `这不会另起一段。要另起一段，请一字不差地写“## ${part}”。`,
      notHeading: "这会显示为普通文字。标题要用半角的 #，后面跟一个半角空格。",
      inCode: "这个标题会另起一段，把代码块切成两半。",
      noQuestion: "没有“## 预测”的问题，学生就永远看不到这段答案。",
      solution: "这段不会像参考答案那样藏起来。参考答案请写在“参考答案”标签页里。",
      lateTitle: "这不会成为练习的标题。标题是各段之前的第一个“# ”。",
      hidden: {
        hint: "这段属于上面的提示，学生索要那条提示之前看不到它。",
        answer: "这段属于上面的答案，学生作答之前看不到它。",
      },
      noImage: (path) => `项目里的 ${path} 不存在，或不是 PNG、JPEG、GIF、WebP 图片。`,
      outsideImage: "其他网站的图片只会显示为链接。要显示图片，请把它加入项目。",
    },
    template: {
      task: "# 打个招呼\n\n## 任务\n\n让程序输出 `Hello`。\n\n## 提示\n\n用 `print`。\n",
      checks: checksTemplate("程序打了招呼", "一项检查还可以包含："),
    },
  },
});
