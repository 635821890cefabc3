import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isNarrow } from "../../core/state/layout.ts";
import { Tab, TabList } from "../../core/ui/Tabs.tsx";
import { text } from "./embedStrings.ts";

const WIDTHS = { column: 720, phone: 360 };
type Setting = keyof typeof WIDTHS;

/** The embed itself, at a reader's width, and made smaller if the dialog has no room for that. */
export function EmbedPreview({ address, height }: { address: string | undefined; height: number }) {
  const room = useRef<HTMLDivElement>(null);
  const [setting, setSetting] = useState<Setting>(isNarrow.value ? "phone" : "column");
  const [scale, setScale] = useState(1);
  const width = WIDTHS[setting];

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry)
        setScale(Math.min(1, entry.contentRect.width / width, entry.contentRect.height / height));
    });
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, [width, height]);

  return (
    <div class="embed-preview">
      <TabList label={text.preview}>
        {(["column", "phone"] as const).map((each) => (
          <Tab key={each} isSelected={each === setting} onSelect={() => setSetting(each)}>
            {text.widths[each]}
          </Tab>
        ))}
      </TabList>
      <div class="embed-room" ref={room}>
        {/* A new frame for each address, since changing its `src` would add to the page's history. */}
        {address && (
          <iframe
            key={address}
            src={address}
            title={text.preview}
            width={width}
            height={height}
            style={{ scale: `${scale}` }}
          />
        )}
      </div>
    </div>
  );
}
