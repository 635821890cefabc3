import { expect, Playground, test } from "../support/playground.ts";

test("the site works under a sub-path, on a host that does not know wasm", async ({
  page,
  host,
}) => {
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  const playground = new Playground(page);
  await page.goto(host.url);
  await expect(playground.console).toContainText("Luna");
  await playground.button("Examples").click();
  await playground.button("Buttons from Cocos Studio").click();
  await expect(page.getByRole("note", { name: "About this example" })).toBeVisible();

  await page.goto(await playground.embedAddress());
  await playground.button("Run").click();
  await expect(playground.status).toHaveText("Playing");

  expect(host.missed).toEqual([]);
  expect(requests.filter((url) => url.startsWith("http") && !url.startsWith(host.url))).toEqual([]);
});

for (const name of ["index.html", "embed.html"]) {
  test(`with no header, ${name} refuses inline script and other origins`, async ({
    page,
    host,
    site,
  }) => {
    await page.goto(host.url + name);
    await expect(page.locator("#loading")).toHaveCount(0);
    const refused: string[] = [];
    await page.exposeFunction("refused", (directive: string) => refused.push(directive));
    await page.evaluate((elsewhere) => {
      addEventListener("securitypolicyviolation", (event) =>
        window.refused(event.effectiveDirective),
      );
      document.body.append(
        Object.assign(document.createElement("script"), { text: "window.ran = true" }),
        Object.assign(new Image(), { src: `${elsewhere}icons/192.png` }),
        Object.assign(document.createElement("iframe"), { src: elsewhere }),
      );
      fetch(elsewhere).catch(() => {});
    }, site);
    await expect
      .poll(() => refused.toSorted())
      .toEqual(["connect-src", "frame-src", "img-src", "script-src-elem"]);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
}

test("under serve, the worker cannot reach another origin either", async ({ playground, host }) => {
  const [worker] = playground.page.workers();
  const outcome = await worker.evaluate(
    (elsewhere) =>
      fetch(elsewhere, { mode: "no-cors" }).then(
        () => "reached",
        () => "refused",
      ),
    host.url,
  );
  expect(outcome).toBe("refused");
});

for (const [need, removal] of [
  ["WebAssembly", "delete window.WebAssembly"],
  ["OffscreenCanvas", "delete HTMLCanvasElement.prototype.transferControlToOffscreen"],
  ["module workers", "window.Worker = class {}"],
]) {
  test(`a browser without ${need} is told so`, async ({ page, site }) => {
    await page.addInitScript(removal);
    await page.goto(site);
    await expect(page.getByRole("alert")).toContainText(`This browser lacks ${need}.`);
  });
}

test("without JavaScript, the page says that it needs it", async ({ anotherBrowser, site }) => {
  const { page } = await anotherBrowser({ javaScriptEnabled: false });
  await page.goto(site);
  await expect(page.locator("noscript")).toBeVisible();
  await expect(page.locator("#outdated")).toBeHidden();
});
