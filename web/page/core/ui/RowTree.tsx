// A tree of any size, as a flat list of rows of one height. Only the rows in sight have elements,
// and so does the one that the Tab key stops at. Each row tells a screen reader its level and its
// place among its siblings, which the elements alone no longer show.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./row-tree.css";

export type TreeRow = {
  key: string;
  /** Both count from 1. */
  level: number;
  position: number;
  siblings: number;
  /** Only for a row that holds others. */
  isOpen?: boolean;
  title?: string;
};

type Props<Row> = {
  /** Its rules may set `--row`, the height of a row. */
  class?: string;
  rows: Row[];
  /** The key of the row that is marked, and brought into sight. */
  current?: string;
  onPress: (row: Row) => void;
  children: (row: Row) => ComponentChildren;
};

/** How many rows have elements beyond each edge, so that scrolling shows no gap. */
const SPARE_ROWS = 10;

export function RowTree<Row extends TreeRow>(props: Props<Row>) {
  const { rows, current, onPress, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const [first, setFirst] = useState(0);
  const [inSight, setInSight] = useState(0);
  const [visited, setVisited] = useState<string>();
  const wantsFocus = useRef(false);

  const indexOf = (key: string | undefined) => rows.findIndex((row) => row.key === key);
  const stop = [indexOf(visited), indexOf(current)].find((index) => index >= 0) ?? 0;
  const control = () => list.current?.querySelector<HTMLElement>("[tabindex='0']");

  function measure() {
    const height = list.current?.firstElementChild?.getBoundingClientRect().height;
    if (!frame.current || !height) return;
    setFirst(Math.floor(frame.current.scrollTop / height));
    setInSight(Math.ceil(frame.current.clientHeight / height));
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    for (const { current } of [frame, list]) if (current) observer.observe(current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [current]);

  useLayoutEffect(() => {
    if (wantsFocus.current) control()?.focus();
    wantsFocus.current = false;
  });

  function followKey(event: KeyboardEvent) {
    const row = rows[stop];
    if (!row || event.altKey || event.metaKey) return;
    const parent = rows.findLastIndex((other, at) => at < stop && other.level < row.level);
    const target = {
      ArrowUp: stop - 1,
      ArrowDown: stop + 1,
      ArrowLeft: parent < 0 ? stop : parent,
      ArrowRight: row.isOpen ? stop + 1 : stop,
      PageUp: stop - inSight,
      PageDown: stop + inSight,
      Home: 0,
      End: rows.length,
    }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    if (event.key === (row.isOpen ? "ArrowLeft" : "ArrowRight") && row.isOpen !== undefined)
      return onPress(row);
    const next = rows[Math.max(0, Math.min(target, rows.length - 1))];
    wantsFocus.current = next !== row;
    setVisited(next?.key);
  }

  const near = Array.from({ length: inSight + 2 * SPARE_ROWS }, (_, at) => first - SPARE_ROWS + at);
  const drawn = [...new Set([...near, stop, indexOf(current)])].sort((one, other) => one - other);

  return (
    <div class={`row-tree ${props.class ?? ""}`} ref={frame} onScroll={measure}>
      <ul ref={list} style={{ "--rows": rows.length }} onKeyDown={followKey}>
        {drawn.flatMap((index) => {
          const row = rows[index];
          if (!row) return [];
          return (
            // biome-ignore lint/a11y/useAriaPropsSupportedByRole: ARIA 1.2 gives a list item a level.
            <li
              key={row.key}
              style={{ "--index": index, "--level": row.level }}
              aria-level={row.level}
              aria-posinset={row.position}
              aria-setsize={row.siblings}
            >
              <button
                type="button"
                title={row.title}
                tabIndex={index === stop ? 0 : -1}
                aria-expanded={row.isOpen}
                aria-current={row.key === current}
                onFocus={() => setVisited(row.key)}
                onClick={() => onPress(row)}
              >
                {children(row)}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** Moves the focus into the tree that lies within an element. */
export function enterRowTree(within: Element | null): void {
  within?.querySelector<HTMLElement>(".row-tree [tabindex='0']")?.focus();
}
