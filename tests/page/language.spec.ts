import { expect, test } from "../support/playground.ts";

test("the switch changes the language, and keeps the text", async ({ playground, page }) => {
  await playground.run('print("mine")');
  await playground.button("中文").click();
  await expect(page.getByRole("log", { name: "控制台" })).toHaveText("mine");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await playground.button("EN").click();
  await expect(playground.editor).toHaveText('print("mine")');
});

test("the browser's language chooses at first", async ({ anotherBrowser, site }) => {
  const { page } = await anotherBrowser({ locale: "zh-CN" });
  await page.goto(site);
  await expect(page.getByRole("button", { name: "运行", exact: true })).toBeVisible();
});

test("an embed's address outranks the stored choice, and the full page's does not", async ({
  playground,
  page,
  site,
}) => {
  const html = page.locator("html");
  await playground.button("中文").click();
  await expect(html).toHaveAttribute("lang", "zh-Hans");
  await page.goto(`${site}?lang=en`);
  await expect(playground.button("运行")).toBeVisible();
  await page.goto(`${site}embed.html`);
  await expect(page.getByRole("heading")).toHaveText("Moonlens 无法启动");
  await page.goto(`${site}embed.html?lang=en`);
  await expect(page.getByRole("heading")).toHaveText("Moonlens cannot start");
});

test("with storage denied, the browser's language chooses", async ({ anotherBrowser, site }) => {
  const { page } = await anotherBrowser({ locale: "zh-CN" });
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await page.goto(site);
  await expect(page.getByRole("button", { name: "运行", exact: true })).toBeVisible();
});

test("a narrow card in Chinese shows the whole of the key that it lacks", async ({
  playground,
  page,
}) => {
  await playground.run("local sprite = cc.Sprite:create()\nlocal nothing = sprite.description");
  await playground.button("中文").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await playground.mainEnded();
  const absent = page.locator(".hop-absent");
  for (const key of ["create", "description"]) {
    await playground.button("下一次元表查找").click();
    await expect(absent).toHaveText(`没有“${key}”`);
  }
  const isClipped = () =>
    absent.evaluateAll((all) => all.map((one) => one.scrollWidth > one.clientWidth));
  await playground.button("单步").click();
  await expect.poll(isClipped).toEqual([false, false]);
});

test("a refused file is explained in the page's language", async ({ playground, page }) => {
  await playground.button("中文").click();
  await playground.button("项目").click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /^打开 zip/ }).click();
  await (await chooser).setFiles({ name: "a.zip", mimeType: "", buffer: Buffer.from("PK") });
  await expect(page.getByRole("alert")).toContainText("它不是 zip");
});
