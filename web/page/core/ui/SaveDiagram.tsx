import { Download } from "lucide-preact";
import { download } from "../base/download.ts";
import { isEmbedded } from "../base/embedding.ts";
import { translated } from "../base/language.ts";
import { notifyOfError } from "../state/notices.ts";
import { Button } from "./Button.tsx";
import { pngOf } from "./diagramFiles.ts";

const saveAs = translated({
  en: (format: string) => `Save as ${format}`,
  zh: (format) => `保存为 ${format}`,
});

type Props = {
  /** The file's name, without its extension. */
  name: string;
  /** Gives the diagram as an SVG file. Without it there is nothing to save. */
  draw: (() => Blob) | undefined;
};

/** An embed has no room for these, and a blog may forbid its frames to download. */
export function SaveDiagram({ name, draw }: Props) {
  if (isEmbedded) return null;

  async function save(format: string) {
    if (!draw) return;
    download(format === "SVG" ? draw() : await pngOf(draw()), `${name}.${format.toLowerCase()}`);
  }

  return (
    <>
      {["SVG", "PNG"].map((format) => (
        <Button
          key={format}
          label={format}
          tip={saveAs(format)}
          icon={Download}
          look="quiet"
          disabled={!draw}
          onClick={() => save(format).catch(notifyOfError)}
        />
      ))}
    </>
  );
}
