import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { startServer } from "./command.ts";
import { type Host, startHost } from "./hosts.ts";

/** The page as a user meets it, by accessible names. */
export class Playground {
  /** The stage's size in scene coordinates. */
  size = [960, 640];

  constructor(readonly page: Page) {}

  get editor() {
    return this.page.getByRole("textbox", { name: "Code" });
  }

  get stage() {
    return this.page.getByRole("img", { name: "Stage" });
  }

  get console() {
    return this.page.getByRole("log", { name: "Console" });
  }

  get lookup() {
    return this.page.getByRole("region", { name: "Lookup" });
  }

  get lesson() {
    return this.page.getByRole("region", { name: "Lesson" });
  }

  get hops() {
    return this.lookup.getByRole("list", { name: "Places searched" }).locator("> li");
  }

  get fileTabs() {
    return this.page.getByRole("tablist", { name: "Open files" }).getByRole("tab");
  }

  get status() {
    return this.page.getByRole("contentinfo").getByRole("status");
  }

  /** The words that say whether the run began afresh or kept the moment. */
  get beginning() {
    return this.page.locator(".beginning");
  }

  get timeline() {
    return this.page.getByRole("slider", { name: "Timeline" });
  }

  async frame() {
    return Number(await this.timeline.inputValue());
  }

  /** The expression that the editor marks. It draws only what is in view, and scrolls a frame late. */
  async marked() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return (await this.page.locator(".cm-position").allTextContents()).join("");
  }

  /** The text that is selected, in the editor or elsewhere. */
  async expectSelection(text: string | RegExp) {
    const selection = expect.poll(() => this.page.evaluate(() => `${getSelection()}`));
    await (typeof text === "string" ? selection.toBe(text) : selection.toMatch(text));
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name: string) {
    return this.page.getByRole("tab", { name, exact: true });
  }

  /** Waits for the page to show the last edit, run or step. */
  async caughtUp() {
    await expect(this.page.getByRole("log", { includeHidden: true })).toHaveAttribute(
      "aria-busy",
      "false",
    );
  }

  /** Waits for the last run's main file to end. One that is slow is first shown half done. */
  async mainEnded() {
    await this.caughtUp();
    await expect(this.page.locator(".status")).not.toHaveAttribute("data-mode", "busy");
  }

  /** Waits for play to reach a frame. */
  async playedTo(frame: number) {
    await expect.poll(() => this.frame()).toBeGreaterThanOrEqual(frame);
  }

  /**
   * Once a run shows, waits for its text to be stored. A run waits for that itself, and goes ahead
   * only of a save so slow that the header tells of it.
   */
  async saved() {
    await expect(this.page.getByRole("banner", { includeHidden: true }).first()).not.toContainText(
      "Saving…",
    );
  }

  /** Waits for the last run's scene to be on the stage, ready for a tap. */
  async expectScene() {
    await this.caughtUp();
    await expect(this.page.getByRole("contentinfo")).toContainText(/frame \d[\d,]/);
  }

  async type(source: string) {
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    // No keyboard inserts nothing. Just after a click, CodeMirror takes that for a stray caret.
    if (source === "") await this.page.keyboard.press("Delete");
    else if (test.info().project.name === "firefox") await this.paste(source);
    else await this.page.keyboard.insertText(source);
  }

  /** In Firefox, Playwright only mimics `insertText`, and leaves a stray line in the editor. */
  private async paste(source: string) {
    await this.editor.evaluate((editor, text) => {
      const init = { bubbles: true, cancelable: true, clipboardData: new DataTransfer() };
      const event = new ClipboardEvent("paste", init);
      event.clipboardData.setData("text/plain", text);
      editor.dispatchEvent(event);
    }, source);
  }

  /** Clicks the first letter of some code, which has no element of its own until it is coloured. */
  async clickCode(code: string) {
    const line = this.editor.locator(".cm-line", { hasText: code });
    const position = await line.evaluate((element, code) => {
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      let offset = element.textContent.indexOf(code);
      while (offset >= texts.nextNode().length) offset -= texts.currentNode.length;
      const letter = new Range();
      letter.setStart(texts.currentNode, offset);
      letter.setEnd(texts.currentNode, offset + 1);
      const [inner, outer] = [letter.getBoundingClientRect(), element.getBoundingClientRect()];
      return { x: inner.right - outer.left, y: inner.top + inner.height / 2 - outer.top };
    }, code);
    await line.click({ position });
  }

  /** Runs `source`, and waits until that run shows, perhaps part-way. No other is then due. */
  async start(source: string) {
    await this.type(source);
    await this.button("Run").click();
    await this.caughtUp();
  }

  /** Runs `source`, and waits until its main file has ended. */
  async run(source: string) {
    await this.start(source);
    await this.mainEnded();
  }

  /** Waits until the pause has arrived, some frames after the click, and gives its frame. */
  async pause() {
    await this.step("Pause");
    return this.frame();
  }

  /** Presses a stepping button, and waits for the step to show. */
  async step(name: string) {
    await this.button(name).click();
    await this.caughtUp();
    await expect(this.status).toHaveText("Paused");
  }

  async stepUntil(name: string, expression: string) {
    for (let steps = 0; steps < 40; steps++) {
      await this.step(name);
      if ((await this.marked()).startsWith(expression)) return;
    }
    throw new Error(`${name} never reached ${expression}`);
  }

  /** Submits a name to the dialog that asks for a file's. */
  async nameFile(name: string) {
    await this.page.getByRole("textbox", { name: "File name" }).fill(name);
    await this.page.keyboard.press("Enter");
  }

  /** Chooses an item of the Project menu. */
  async choose(item: string) {
    await this.button("Project").click();
    await this.button(item).click();
  }

  /** Makes a project, in the dialect that is open unless another is named. */
  async newProject(dialect?: string) {
    await this.choose("New project…");
    if (dialect) await this.page.getByRole("radio", { name: dialect }).check();
    await this.button("Create").click();
  }

  async chooseFiles(item: string, paths: string | string[]) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.choose(item);
    await (await chooser).setFiles(paths);
  }

  /** Drags files or folders in from the desktop. */
  async drop(...files: string[]) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
  }

  /** Presses a button that downloads a file, and gives the file's path. */
  async download(button: string) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    const path = test.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** Opens the dialog that makes an embed, and gives the field with its HTML. */
  async embedField() {
    await this.button("Share").click();
    await this.button("Embed in a blog…").click();
    return this.page.getByRole("textbox", { name: "HTML" });
  }

  async embedAddress() {
    const html = await (await this.embedField()).inputValue();
    return html.match(/src="(.+?)"/)[1].replaceAll("&amp;", "&");
  }

  async exportZip() {
    await this.button("Project").click();
    return this.download("Export as a zip");
  }

  async takeLesson(title: string | RegExp) {
    await this.button("Lessons").click();
    await this.page.getByRole("dialog").getByRole("button", { name: title }).click();
    await expect(this.lesson).toBeVisible();
  }

  /** Where a point of the scene is on the page. */
  async locate(x: number, y: number) {
    await expect(this.stage).toBeVisible();
    const box = await this.stage.boundingBox();
    const scale = box.width / this.size[0];
    return { x: box.x + x * scale, y: box.y + box.height - y * scale };
  }

  async click(x: number, y: number) {
    const point = await this.locate(x, y);
    await this.page.mouse.click(point.x, point.y);
  }

  /** The colours that the screen shows in a square around a point of the scene. */
  async colours(x: number, y: number, side: number): Promise<number[][]> {
    const point = await this.locate(x, y);
    const clip = { x: point.x - side / 2, y: point.y - side / 2, width: side, height: side };
    const shot = await this.page.screenshot({ clip });
    return this.page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        return Array.from({ length: data.length / 4 }, (_, at) => [
          ...data.slice(at * 4, at * 4 + 3),
        ]);
      },
      [...shot],
    );
  }

  async expectColour(x: number, y: number, colour: number[]) {
    await expect.poll(async () => (await this.colours(x, y, 2))[0]).toEqual(colour);
  }

  /** Text is there when the square holds both ink and background. */
  async expectInk(x: number, y: number, colour: number[]) {
    const share = async () => {
      const colours = await this.colours(x, y, 40);
      return colours.filter((seen) => `${seen}` === `${colour}`).length / colours.length;
    };
    // Both of one picture: a stage that is not yet painted may be all of the ink's colour.
    await expect(async () => {
      const inked = await share();
      expect(inked).toBeGreaterThan(0.02);
      expect(inked).toBeLessThan(0.8);
    }).toPass({ timeout: 30_000 });
  }
}

/**
 * Runs in the page, whose long timers dismiss a notice or give up on the worker. A loaded machine
 * can outlast any of them, so here they never fire. To test one, install `page.clock`.
 */
function holdLongTimers() {
  const start = window.setTimeout;
  window.setTimeout = (act, delay, ...rest) =>
    start(delay >= 5000 ? () => {} : act, delay, ...rest);
}

/**
 * Runs in the page, which shows before its wasm has come. Hidden until then, it makes a test wait,
 * and so take the same course on any machine. To test that time, set `showsEarly`.
 */
function hideWhileLoading() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.app[data-loading="true"] { visibility: hidden }');
  document.adoptedStyleSheets = [sheet];
}

async function prepare(browsing: BrowserContext | Page, showsEarly: boolean) {
  if (!showsEarly) await browsing.addInitScript(hideWhileLoading);
  await browsing.addInitScript(holdLongTimers);
}

type Fixtures = {
  playground: Playground;
  host: Host;
  showsEarly: boolean;
  /** Gives a blank page of another person's browser, which shares no storage with this one. */
  anotherBrowser: (options?: BrowserContextOptions) => Promise<Playground>;
};

export const test = base.extend<Fixtures, { site: string }>({
  showsEarly: [false, { option: true }],
  context: async ({ context, showsEarly }, use) => {
    await prepare(context, showsEarly);
    await use(context);
  },
  anotherBrowser: async ({ browser, showsEarly }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const page = await browser.newPage(options);
      pages.push(page);
      await prepare(page, showsEarly);
      return new Playground(page);
    });
    // A scene that was left playing would slow every later test.
    for (const page of pages) await page.close();
  },
  site: [
    async ({ browserName: _ }, use) => {
      const server = await startServer("serve", "--port", "0");
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  host: async ({ browserName: _ }, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },
  playground: async ({ page, site }, use) => {
    const uncaught: Error[] = [];
    page.on("pageerror", (error) => uncaught.push(error));
    // So every test also checks that the policy forbids nothing that the page needs.
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) uncaught.push(Error(message.text()));
    });
    const playground = new Playground(page);
    await page.goto(site);
    await expect(playground.console).toContainText("Hello, I am Luna");
    await use(playground);
    expect(uncaught).toEqual([]);
  },
});

export { expect };
