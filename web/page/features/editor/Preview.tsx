import { useEffect, useMemo, useState } from "preact/hooks";
import { type File, withoutExif } from "../../../generated/moonlens.js";
import { formatSize } from "../../core/base/formatting.ts";
import { text } from "./strings.ts";

type Shown = { url: string; size: string | null };

/** Shows a file that is not text. The browser tells by its content whether it is an image. */
export function Preview({ file }: { file: File }) {
  const url = useMemo(
    () => URL.createObjectURL(new Blob([withoutExif(file.bytes) as Uint8Array<ArrayBuffer>])),
    [file.bytes],
  );
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  const [shown, setShown] = useState<Shown>();
  const size = shown?.url === url ? shown.size : undefined;

  return (
    <figure class="preview">
      {size === null ? (
        <p>{text.noPreview}</p>
      ) : (
        <img
          src={url}
          alt={file.path}
          onLoad={({ currentTarget: image }) =>
            setShown({ url, size: `${image.naturalWidth} × ${image.naturalHeight}` })
          }
          onError={() => setShown({ url, size: null })}
        />
      )}
      <figcaption class="aside">
        {[file.path, size, formatSize([file.bytes.length])].filter(Boolean).join(" · ")}
      </figcaption>
    </figure>
  );
}
