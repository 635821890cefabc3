import { ChevronDown, ChevronRight } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { NodeRow, TreeView } from "../../../generated/moonlens.js";
import { selected, titleOf } from "../../core/state/nodeSelection.ts";
import { baseName } from "../../core/state/workspace.ts";
import { followListKeys } from "../../core/ui/keys.ts";
import { NodeButton } from "../../core/ui/NodeButton.tsx";
import { text } from "./strings.ts";

type Props = {
  tree: TreeView | null | undefined;
  onChoose: () => void;
  onFold: (serial: number, isOpen: boolean) => void;
  onPage: (parent: number, first: number) => void;
};

export function Tree({ tree, onChoose, onFold, onPage }: Props) {
  const list = useRef<HTMLUListElement>(null);
  const rows = tree?.rows ?? [];
  const isSelectionShown = rows.some(
    (row) => row.kind === "node" && row.name.serial === selected.value,
  );

  useEffect(() => {
    list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [selected.value, isSelectionShown]);

  return (
    <div class="node-tree" ref={followListKeys}>
      {tree?.rows.length === 0 && <p class="nodes-note">{text.none}</p>}
      <ul aria-label={text.tree} ref={list}>
        {rows.map((row) =>
          row.kind === "node" ? (
            <Row key={row.name.serial} row={row} onChoose={onChoose} onFold={onFold} />
          ) : (
            <li key={`${row.parent} ${row.first}`} style={{ "--depth": row.depth + 1 }}>
              <button type="button" class="node-more" onClick={() => onPage(row.parent, row.first)}>
                {text.more(row.count)}
              </button>
            </li>
          ),
        )}
        {tree?.neverAdded.map(({ name, variable }) => (
          <li key={name.serial} style={{ "--depth": 0 }}>
            <span class="node-fold" />
            <NodeButton name={name} onChoose={onChoose}>
              {variable && <code class="node-variable clipped">{variable}</code>}
              <span class="node-tag">{text.neverAdded}</span>
            </NodeButton>
          </li>
        ))}
      </ul>
      {tree?.isCut && <p class="nodes-note">{text.cut}</p>}
    </div>
  );
}

type RowProps = { row: Extract<NodeRow, { kind: "node" }> } & Pick<Props, "onChoose" | "onFold">;

function Row({ row, onChoose, onFold }: RowProps) {
  const Chevron = row.isOpen ? ChevronDown : ChevronRight;
  return (
    <li style={{ "--depth": row.depth }}>
      {row.children > 0 ? (
        <button
          type="button"
          class="node-fold"
          aria-label={text.open(titleOf(row.name))}
          aria-expanded={row.isOpen}
          onClick={() => onFold(row.name.serial, !row.isOpen)}
        >
          <Chevron size={14} aria-hidden />
        </button>
      ) : (
        <span class="node-fold" />
      )}
      <NodeButton name={row.name} onChoose={onChoose}>
        {row.variable && <code class="node-variable clipped">{row.variable}</code>}
        {row.givenName && <span class="node-tag clipped">{row.givenName}</span>}
        {row.caption && (
          <span class="node-caption clipped" title={row.caption}>
            “{row.caption}”
          </span>
        )}
        {row.isOffstage && <span class="node-tag">{text.offstage}</span>}
        {!row.isVisible && <span class="node-tag">{text.hidden}</span>}
        {row.making && (
          <span
            class="node-making"
            title={row.making.join(":")}
          >{`${baseName(row.making[0])}:${row.making[1]}`}</span>
        )}
      </NodeButton>
    </li>
  );
}
