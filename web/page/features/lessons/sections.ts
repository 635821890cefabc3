// A lesson's Markdown, cut at its headings. `docs/teaching.md` lists them.

export type Choice = { text: string; isRight: boolean };

export type Sections = {
  title: string;
  introduction: string;
  question: string;
  choices: Choice[];
  answer: string;
  task: string;
  hints: string[];
};

const TITLE = /^# +(.+)$/m;
const HEADING = /^## +(Predict|预测|Answer|答案|Task|任务|Hint|提示)\s*$/im;
const CHOICE = /^- \[([ xX])\] +(.+)$/gm;

export function titleOf(markdown: string): string {
  return TITLE.exec(markdown)?.[1]?.replaceAll("\\", "").trim() ?? "";
}

/** Whether a line begins one of the parts. */
export function isPartHeading(line: string): boolean {
  return HEADING.test(line);
}

export function sectionsOf(markdown: string): Sections {
  const [opening = "", ...rest] = markdown.replaceAll("\r\n", "\n").split(HEADING);
  const under = (heading: RegExp) =>
    rest.filter((_, at) => at % 2 === 1 && heading.test(rest[at - 1] ?? ""));
  const prediction = under(/predict|预测/i).join("\n");
  return {
    title: titleOf(opening),
    introduction: opening.replace(TITLE, ""),
    question: prediction.replace(CHOICE, "").trim(),
    choices: [...prediction.matchAll(CHOICE)].map(([, mark, text = ""]) => ({
      text,
      isRight: mark !== " ",
    })),
    answer: under(/answer|答案/i).join("\n"),
    task: under(/task|任务/i).join("\n"),
    hints: under(/hint|提示/i),
  };
}
