// A visit fetches the text of its own language, and not the other's.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { linkTo } from "../support/command.ts";
import { expect, test } from "../support/playground.ts";

type Phrase = { en: string; zh: string };

const LOCALES = { en: "en-GB", zh: "zh-CN" };
const RUN = { en: "Run", zh: "运行" };
/** From the shell, from a feature, and from the opening example. */
const ON_EVERY_PAGE: Phrase[] = [
  { en: "Moonlens cannot start", zh: "Moonlens 无法启动" },
  { en: "Edit kept the moment", zh: "修改后回到同一时刻" },
  { en: "Edit anything, and the scene runs again", zh: "随便改点什么" },
];

/** Gives the text of all that the page has asked for so far, but for its wasm and its pictures. */
function watchText(page: Page): () => string {
  const paths = new Set<string>();
  page.context().on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (/\.(js|json|html)$|\/$/.test(pathname)) paths.add(pathname.replace(/\/$/, "/index.html"));
  });
  return () => [...paths].map((path) => readFileSync(`dist${path}`, "utf8")).join("\n");
}

function expectOnly(language: keyof Phrase, text: string, phrases: Phrase[]) {
  const all = [...ON_EVERY_PAGE, ...phrases];
  const found = all.flatMap(({ en, zh }) => [en, zh]).filter((words) => text.includes(words));
  expect(found).toEqual(all.map((phrase) => phrase[language]));
}

for (const [language, other] of [
  ["en", "zh"],
  ["zh", "en"],
] as const) {
  test.describe(`in a browser set to ${LOCALES[language]}`, () => {
    test.use({ locale: LOCALES[language] });

    test("the opening example plays with one language's text", async ({ page, site }) => {
      const fetched = watchText(page);
      await page.goto(site);
      await expect(page.getByRole("log")).toContainText({ en: "Hello", zh: "你好" }[language]);
      expectOnly(language, fetched(), []);
    });

    test("so does a lesson", async ({ page, site }) => {
      const prose = {
        en: "an underscore is one more letter",
        zh: "下划线只是名字里的一个普通字符",
      };
      const fetched = watchText(page);
      await page.goto(`${site}#lesson/private-state`);
      await expect(page.getByRole("log")).toContainText("999");
      const title = { en: "Private state", zh: "私有状态" };
      await expect(page.getByRole("heading", { name: title[language] })).toBeVisible();
      expectOnly(language, fetched(), [prose, title]);
    });

    test("so does an example", async ({ page, site }) => {
      const summary = {
        en: "An empty table stands in for a real one",
        zh: "用一张空表顶替真正的表",
      };
      const printed = { en: "A sword costs", zh: "剑的价格是" };
      const fetched = watchText(page);
      await page.goto(`${site}#example/proxies`);
      await expect(page.getByRole("log")).toContainText(printed[language]);
      await expect(page.getByRole("note")).toContainText(summary[language]);
      expectOnly(language, fetched(), [summary, printed]);
    });

    for (const [query, shown] of [
      ["", language],
      [`?lang=${other}`, other],
    ] as const) {
      test(`so does embed.html${query}`, async ({ page, site }) => {
        const fetched = watchText(page);
        const link = linkTo(`${site}embed.html`, { "main.lua": "print(6 * 7)" });
        await page.goto(link.replace("#", `${query}#`));
        await page.getByRole("button", { name: RUN[shown], exact: true }).click();
        await expect(page.getByRole("log")).toHaveText("42");
        expectOnly(shown, fetched(), [{ en: "Open in Moonlens", zh: "在 Moonlens 中打开" }]);
      });
    }

    test("the wasm that comes before a link plays has Chinese only if it is wanted", async ({
      page,
      site,
    }) => {
      const files = new Set<string>();
      await page.route(/\.wasm$/, (route) => {
        const { pathname } = new URL(route.request().url());
        files.add(pathname);
        return route.continue();
      });
      await page.goto(linkTo(site, { "main.lua": "print(6 * 7)" }));
      await expect(page.getByRole("log")).toHaveText("42");
      const sentence = "于是到它的基类中继续找";
      const holders = [...files].filter((path) => readFileSync(`dist${path}`).includes(sentence));
      const due = language === "zh" ? [expect.stringContaining("chinese")] : [];
      expect(holders).toEqual(due);
    });

    test("the language's scripts are asked for before any other file has come", async ({
      page,
      site,
    }) => {
      const html = readFileSync("dist/index.html", "utf8");
      const tags = html.split(`<template id="scripts-${language}">`)[1].split("</template>")[0];
      const own = tags.match(/assets\/.+?\.js/g);
      const asked: string[] = [];
      await page.route(/assets\//, (route) => void asked.push(route.request().url()));
      await page.goto(site, { waitUntil: "commit" });
      await expect
        .poll(() => asked.filter((url) => url.endsWith(".js")).toSorted())
        .toEqual(own.map((path) => site + path).toSorted());
    });
  });
}
