import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { translate } from "../../web/page/core/base/translate.ts";
import { folder, moonlens } from "../support/command.ts";

const EXAMPLES = join(import.meta.dirname, "../../www/examples");

const taps = (at: string, ...frames: number[]) => frames.map((f) => `--tap ${at}@${f}`).join(" ");

type Play = { flags: string; prints?: (string | RegExp)[]; shows?: string[]; hints?: string[] };

/** How each example is played, what it then has printed, and what its labels say. */
const PLAYS: Record<string, Play> = {
  hello: { flags: "--tap 480,150@3", prints: ["coins 1"] },
  "ctor-and-init": {
    flags: "--tap 710,218@3 --tap 710,162@9",
    prints: ["2. ctor runs on cc.Scene 1", "removed"],
  },
  "class-a-to-d": { flags: "--tap 480,60@3", shows: ["b.greet: function", "d.greet: nil"] },
  "node-extend": { flags: "--tap 250,300@3 --tap 710,300@6", prints: ["extended true"] },
  "clone-pitfall": { flags: "", prints: ["after before"], hints: ["clone-replays-arguments"] },
  "lazy-bag": {
    flags: "--frames 110 --tap 785,65@50 --tap 175,65@100",
    prints: ["loaded 10000", "loaded 9999", "loaded 10000"],
  },
  "scroll-views": {
    flags: "--frames 120 --drag 250,200,250,400@3 --drag 710,400,710,200@20",
    shows: ["offset 0", "scrollEnd"],
  },
  "touch-areas": {
    flags: "--tap 420,300@3 --tap 700,450@6 --tap 150,500@9",
    prints: ["Orange", "Green", "Green", "Blue"],
  },
  "typing-and-countdown": {
    flags: "--frames 700 --tap 480,320@5",
    prints: ["typed", "time is up"],
    shows: ["00:00"],
  },
  "studio-buttons": {
    flags: "--tap 200,245@3 --tap 330,90@20 --tap 480,245@30",
    shows: ["Spent: 8"],
  },
  "battle-tree": {
    flags: `${taps("480,105", 2, 4, 6, 8, 10)} --tap 480,40@12 ${taps("480,105", 14, 16, 18, 20, 22)}`,
    prints: [/^champion/, /^champion/],
  },
  "game-actors": {
    flags: "--tap 180,65@3 --tap 480,65@6 --tap 780,65@9",
    prints: ["heard FIRE", "heard FIRE", "its component's property: 95"],
  },
  "moon-pegs": {
    flags: `--frames 600 ${taps("480,300", 2, 30, 60)} ${taps("200,300", 5, 35, 65)}`,
    prints: [/^final score/],
  },
  // The real cocos2d-x 3.17.2 prints these too.
  "moon-walk": {
    flags: "--frames 150 --tap 96,64@3 --key Right@110 --key Left@125",
    prints: ["crystal at 1 12"],
    shows: ["Crystals left: 5"],
  },
  "table-view-shop": {
    flags: "--frames 90 --tap 300,550@3 --drag 300,100,300,500@8 --tap 300,300@80",
    prints: ["bought Silver orb +1", "bought Rose heart +1"],
    shows: ["310 coins", "100 rows, 7 cells"],
  },
  "studio-timeline": {
    flags: "--frames 290 --tap 480,205@120",
    prints: ["star star3", "shown card", "gone card", "star star3", "shown card"],
    shows: ["1500 points"],
  },
  // Real Lua 5.1 prints these too.
  prototypes: { flags: "", prints: [" chief: bow, 30 hp", " archer: crossbow, 7 hp"] },
  "several-parents": { flags: "", prints: [" It runs away", " It flies away"] },
  proxies: { flags: "", prints: ["hp went from 10 to 7", /sword is read-only$/] },
  "closure-objects": { flags: "", prints: ["4 The lantern is dark"] },
  "class-libraries": {
    flags: "",
    prints: [" no an early metamethod", " no a late method", " yes a late metamethod"],
  },
  "star-catcher": { flags: "--frames 9000 --tap 480,265@3", prints: [/^game over/] },
};

function read(name: string) {
  const text = (file: string) => readFileSync(join(EXAMPLES, name, file), "utf8");
  const files = readdirSync(join(EXAMPLES, name)).filter((file) =>
    /\.(lua|tmx|png|ExportJson)$/.test(file),
  );
  const sources = files.map((file) => [
    file,
    file.endsWith(".png") ? readFileSync(join(EXAMPLES, name, file)) : text(file),
  ]);
  return { about: JSON.parse(text("about.json")), sources };
}

function play(name: string, sources: string[][], dialect: string) {
  const flags = PLAYS[name].flags.split(" ").filter(Boolean);
  const root = folder(Object.fromEntries(sources));
  const report = JSON.parse(moonlens("run", root, "--json", "--dialect", dialect, ...flags).stdout);
  expect(report).toMatchObject({ errors: [], warnings: [], missing: [] });
  // Only an example of a pitfall may be told of one.
  expect(report.hints.map(({ code }) => code)).toEqual(PLAYS[name].hints ?? []);
  return report;
}

test("the lines that the notes name hold what they say", () => {
  const mentions = readdirSync(EXAMPLES).flatMap((name) => {
    const { about, sources } = read(name);
    const lines = Object.fromEntries(sources)["main.lua"].split("\n");
    return [
      ...about.lookAt.en.matchAll(/`(?<code>[^`]+)` on line (?<line>\d+)/g),
      ...about.lookAt.zh.matchAll(/第 (?<line>\d+) 行的 `(?<code>[^`]+)`/g),
    ].map(({ groups }) => [lines[groups.line - 1], groups.code]);
  });
  expect(mentions).not.toEqual([]);
  for (const [line, code] of mentions) expect(line).toContain(code);
});

const labels = (node) => [node.text, ...node.children.flatMap(labels)];

for (const name of readdirSync(EXAMPLES)) {
  test(`${name} plays as it says`, () => {
    const { about, sources } = read(name);
    const report = play(name, sources, about.dialect);

    let rest = report.console.map((line) => line.replaceAll("\t", " "));
    for (const wanted of PLAYS[name].prints ?? []) {
      const at = rest.findIndex((line) => line === wanted || (wanted as RegExp).test?.(line));
      expect(at, `${wanted} in ${rest}`).toBeGreaterThanOrEqual(0);
      rest = rest.slice(at + 1);
    }
    for (const label of PLAYS[name].shows ?? []) expect(labels(report.scene)).toContain(label);
    for (const language of ["en", "zh"]) {
      expect(existsSync(join(EXAMPLES, name, `thumbnail.${language}.webp`))).toBe(true);
    }
  });

  test(`${name} is whole in Chinese`, () => {
    const { about, sources } = read(name);
    const inChinese = sources.map(([file, source]) => [
      file,
      file.endsWith(".lua") ? translate(source, about.chinese) : source,
    ]);
    const [english, chinese] = [sources, inChinese].map((files) =>
      files
        .filter(([file]) => file.endsWith(".lua"))
        .flat()
        .join("\n"),
    );

    const texts = [about.title.zh, about.summary.zh, about.lookAt.zh];
    for (const text of [...texts, ...(chinese.match(/-- .*/g) ?? [])]) {
      expect(text).toMatch(/\p{Script=Han}/u);
    }
    expect(Object.keys(about.chinese).filter((text) => !english.includes(text))).toEqual([]);
    play(name, inChinese, about.dialect);
  });
}
