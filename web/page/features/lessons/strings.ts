import type { CheckResult } from "../../../generated/moonlens.js";
import { translated } from "../../core/base/language.ts";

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

export const text = translated({
  en: {
    lessons: "Lessons",
    lesson: "Lesson",
    leave: "Leave the lesson",
    offer: (title: string) => `Lesson: ${title}`,
    opened: "Opened the lesson. What you were editing is under Project › My projects.",
    startOver: "Start over",
    startedOver: "The code is back as it began.",
    earlier: {
      title: "Earlier answers",
      empty: "None yet. Your answer is kept here when you start over, and before a big deletion.",
      causes: {
        startOver: "Before Start over",
        restore: "Before another was brought back",
        edit: "Before a big deletion",
      },
      restore: "Bring this answer back",
      reassurance: "Your answer as it is now is kept too.",
      restored: (when: string) => `Brought back the answer of ${when}.`,
      asProject: (report: string) => `${report} What you had is under Project › My projects.`,
    },
    number: (number: number, total: number) => `Lesson ${number} of ${total}`,
    yourExercises: "Exercises that you have begun",
    passedCount: (passed: number, total: number) => `${passed} of ${total} passed`,
    predict: "Predict",
    veiled: "The output is blurred until you choose, or edit the code.",
    reveal: "Show the answer",
    right: "Right.",
    notQuite: "Not quite.",
    momentGone: "That moment no longer happens in your code. Start over to see it.",
    task: "Your task",
    checks: "Checks",
    check: "Check",
    checking: "Checking…",
    passed: "Passed",
    failed: "Failed",
    tried: "Tried",
    expected: "Expected",
    saw: "Saw",
    allPass: "Every check passes.",
    handIn: "Every check passes. Press Share, and send that link as your answer.",
    somePass: (passed: number, total: number) => `${passed} of ${total} passed.`,
    outdated: "The code has changed since this check.",
    next: "Next lesson",
    hint: "Give me a hint",
    showSolution: "Show the solution",
    solution: "From your code to the solution",
    sameAsSolution: "Your code is the same as the solution.",
    notKept: (cause: string) => `Your progress cannot be kept. ${cause}`,
    storage: {
      QuotaExceededError: "This browser’s storage is full.",
      SecurityError: "This browser does not let the page store anything.",
    } as Record<string, string>,
    editedElsewhere:
      "Another tab has edited this lesson too. Both are kept: this tab’s code is now under " +
      "Project › My projects.",
    newerProgress: (version: number) =>
      `It was saved by a newer Moonlens, in format ${version}, and is left as it is.`,
    exercise: {
      name: "Exercise",
      make: "Make an exercise",
      edit: "Back to editing",
      about:
        "Students start from the project that is open now, and answer with a link. " +
        "What you write here is saved with that project.",
      fromOther: "Begin with a copy of another project’s exercise",
      moved: (name: string) => `The exercise that you were writing is now saved with “${name}”.`,
      fields: {
        task: "Task (Markdown)",
        checks: "Checks (Lua)",
        solution: "Solution: the main file, solved (optional; students can see it)",
      },
      fromStarter: "Begin with the starter’s code",
      tryIt: "Try it as a student",
      share: "Copy the link",
      link: "The exercise’s link",
      copyByHand: "Copy it from the box above.",
      solutionFails: ({ title, expected, saw }: CheckResult) =>
        `The solution fails “${title}”.\nExpected: ${expected}\nSaw: ${saw}`,
      template: {
        task: "# Say hello\n\n## Task\n\nMake the program print `Hello`.\n\n## Hint\n\nUse `print`.\n",
        checks: checksTemplate("It says hello", "A check can also have:"),
      },
    },
  },
  zh: {
    lessons: "课程",
    lesson: "本课",
    leave: "退出本课",
    offer: (title) => `课程：${title}`,
    opened: "已打开课程。刚才编辑的内容在“项目 › 我的项目”里。",
    startOver: "重新开始",
    startedOver: "代码已恢复到最初的样子。",
    earlier: {
      title: "之前的答案",
      empty: "还没有。点“重新开始”时，以及大段删除之前，你的答案都会保留在这里。",
      causes: {
        startOver: "重新开始之前",
        restore: "找回另一份答案之前",
        edit: "大段删除之前",
      },
      restore: "找回这份答案",
      reassurance: "现在的答案也会保留。",
      restored: (when) => `已找回 ${when} 的答案。`,
      asProject: (report) => `${report}原来的代码在“项目 › 我的项目”里。`,
    },
    number: (number, total) => `第 ${number} 课，共 ${total} 课`,
    yourExercises: "你做过的练习",
    passedCount: (passed, total) => `已通过 ${passed} / ${total}`,
    predict: "先猜一猜",
    veiled: "在你作答或修改代码之前，运行结果是模糊的。",
    reveal: "显示答案",
    right: "答对了。",
    notQuite: "不太对。",
    momentGone: "你的代码里已经没有那一刻了。点“重新开始”就能看到。",
    task: "你的任务",
    checks: "检查项",
    check: "检查",
    checking: "正在检查…",
    passed: "已通过",
    failed: "未通过",
    tried: "尝试了",
    expected: "预期",
    saw: "实际",
    allPass: "全部检查都通过了。",
    handIn: "全部检查都通过了。点“分享”，把链接作为答案交上去。",
    somePass: (passed, total) => `通过了 ${passed} / ${total} 项。`,
    outdated: "检查之后代码又改过了。",
    next: "下一课",
    hint: "给我一点提示",
    showSolution: "查看参考答案",
    solution: "从你的代码到参考答案",
    sameAsSolution: "你的代码和参考答案一样。",
    notKept: (cause) => `无法保存你的进度。${cause}`,
    storage: {
      QuotaExceededError: "浏览器的存储空间已满。",
      SecurityError: "此浏览器不允许页面存储数据。",
    },
    editedElsewhere:
      "另一个标签页也修改了本课。两份都已保留：本标签页的代码在“项目 › 我的项目”里。",
    newerProgress: (version) => `它由更新版本的 Moonlens 保存（格式 ${version}），这里不会改动它。`,
    exercise: {
      name: "练习",
      make: "出一道练习",
      edit: "返回编辑",
      about: "学生会从当前打开的项目开始做，并用链接提交答案。这里写的内容随该项目一起保存。",
      fromOther: "复制另一个项目的练习再修改",
      moved: (name) => `你之前在写的练习现在随“${name}”一起保存。`,
      fields: {
        task: "题目（Markdown）",
        checks: "检查（Lua）",
        solution: "参考答案：做好的入口文件（可选，学生能看到）",
      },
      fromStarter: "填入初始代码再修改",
      tryIt: "以学生身份试做",
      share: "复制链接",
      link: "练习的链接",
      copyByHand: "请从上面的框里复制。",
      solutionFails: ({ title, expected, saw }) =>
        `参考答案没有通过“${title}”。\n预期：${expected}\n实际：${saw}`,
      template: {
        task: "# 打个招呼\n\n## 任务\n\n让程序输出 `Hello`。\n\n## 提示\n\n用 `print`。\n",
        checks: checksTemplate("程序打了招呼", "一项检查还可以包含："),
      },
    },
  },
});
