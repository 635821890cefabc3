import { useState } from "preact/hooks";
import { copy } from "../../core/base/clipboard.ts";
import { pageCalled } from "./manual.ts";
import { text } from "./strings.ts";
import "./art.css";

const URLS = import.meta.glob<string>("../../../../crates/engine/src/assets/images/*.png", {
  eager: true,
  import: "default",
  query: "?no-inline",
});

/** The docs' table of the images gives their order, and their sizes in points. */
const rows = pageCalled("drawing")?.source.matchAll(/^\| (`.+\.png`) \| (\d+×\d+) \|/gm) ?? [];

const images = [...rows].flatMap(([, names = "", size]) =>
  names
    .replaceAll("`", "")
    .split(", ")
    .map((name) => {
      const url = Object.entries(URLS).find(([path]) => path.endsWith(`/${name}`))?.[1];
      return { name, size, url };
    }),
);

export function Art() {
  const [report, setReport] = useState("");

  async function copyCode(name: string) {
    const code = `display.newSprite("${name}")`;
    setReport((await copy(code)) ? text.art.copied(code) : text.art.notCopied(code));
  }

  return (
    <div class="help-article">
      <h3 tabIndex={-1}>{text.art.title}</h3>
      <p>{text.art.about}</p>
      <ul class="help-art">
        {images.map(({ name, size, url }) => (
          <li key={name}>
            <button type="button" onClick={() => copyCode(name)}>
              <img src={url} alt="" />
              <code>{name}</code>
              <span class="aside">{size}</span>
            </button>
          </li>
        ))}
      </ul>
      <p role="status" class="help-report">
        {report}
      </p>
    </div>
  );
}
