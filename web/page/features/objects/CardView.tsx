import type {
  ObjectCard,
  ObjectField,
  OriginSubject,
  Upvalue,
} from "../../../generated/moonlens.js";
import { strings } from "../../core/base/strings.ts";
import { askWhy, goToWrite } from "../../core/state/origin.ts";
import { type Subject, selection } from "../../core/state/selection.ts";
import type { Point } from "./layout.ts";
import { ChangeMark, OriginMark } from "./Marks.tsx";
import {
  CARD_WIDTH,
  cardHeight,
  columns,
  fitted,
  HEADER_HEIGHT,
  hasFooter,
  ROW_HEIGHT,
  rowCount,
  rowTop,
  upvalueRows,
} from "./measures.ts";
import { Pressable } from "./Pressable.tsx";
import { text } from "./strings.ts";

/** How many characters fit across a card, and how many of a row's its value is sure of. */
const MAX_NAME_COLUMNS = 18;
const MAX_KIND_COLUMNS = 22;
const MAX_ROW_COLUMNS = 18;
const MIN_VALUE_COLUMNS = 8;

type Props = { card: ObjectCard; corner: Point; isOpen: boolean; onToggle: () => void };

export function CardView({ card, corner, isOpen, onToggle }: Props) {
  const subject = subjectOf(card);
  const isSelected =
    selection.value?.kind === subject.kind && selection.value.serial === subject.serial;
  const kind = [text.kinds[card.kind], card.variables.join(", "), card.isNew && text.created];
  const caption = kind.filter(Boolean).join(" · ");
  const rows = rowCount(card, isOpen);
  const footer = isOpen ? text.fewerFields : text.moreFields(card.moreFields);

  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no element for a named group.
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a <g> is not interactive.
    <g
      class={`diagram-card ${card.kind}`}
      role="group"
      aria-label={`${card.name}, ${text.kinds[card.kind]}`}
      aria-current={isSelected || undefined}
      data-new={card.isNew || undefined}
      transform={`translate(${corner.x} ${corner.y})`}
    >
      <rect class="diagram-paper" width={CARD_WIDTH} height={cardHeight(rows)} rx={6} />
      {rows > 0 && <path class="diagram-rule" d={`M0 ${HEADER_HEIGHT}h${CARD_WIDTH}`} />}
      <Pressable
        label={`${card.name}, ${caption}`}
        width={CARD_WIDTH}
        height={HEADER_HEIGHT}
        onPress={() => {
          selection.value = isSelected ? null : subject;
        }}
      >
        <text class="diagram-name" x={10} y={17}>
          {fitted(card.name, MAX_NAME_COLUMNS)}
        </text>
        <text class="diagram-aside" x={10} y={33}>
          {fitted(caption, MAX_KIND_COLUMNS)}
        </text>
      </Pressable>
      {card.fields.map((field, row) => (
        <FieldRow key={`${field.table}:${field.slot}`} field={field} top={rowTop(row)} />
      ))}
      {card.upvalues.map((upvalue, index) => (
        <UpvalueRow
          key={upvalue.name}
          upvalue={upvalue}
          subject={{ captured: { function: card.id, index: upvalue.index } }}
          top={rowTop(upvalueRows(card.upvalues.slice(0, index)))}
        />
      ))}
      {card.removed.map((key, row) => (
        <g key={key} transform={`translate(0 ${rowTop(card.fields.length + row)})`}>
          <ChangeMark width={CARD_WIDTH} height={ROW_HEIGHT} />
          <Pair name={key} value={text.removed} look="" />
        </g>
      ))}
      {hasFooter(card, isOpen) && (
        <Pressable
          label={footer}
          width={CARD_WIDTH}
          height={ROW_HEIGHT}
          top={rowTop(rows - 1)}
          onPress={onToggle}
        >
          <text class="diagram-aside" x={19} y={13}>
            {footer}
          </text>
        </Pressable>
      )}
    </g>
  );
}

function subjectOf({ id, node }: ObjectCard): Subject {
  return node === null ? { kind: "table", serial: id } : { kind: "node", serial: node };
}

function FieldRow({ field, top }: { field: ObjectField; top: number }) {
  const { key, value, origin, table, slot } = field;
  const facts = [
    text.sources[origin](field.source ?? ""),
    field.isShadowed && text.shadowed,
    field.isChanged && text.changed,
  ];
  const label = `${key} = ${value}, ${facts.filter(Boolean).join(", ")}`;
  return (
    <Pressable
      label={label}
      tip={`${label}\n${text.goToWrite}`}
      width={CARD_WIDTH}
      height={ROW_HEIGHT}
      top={top}
      onPress={() => goToWrite(key, table, slot)}
    >
      {field.isChanged && <ChangeMark width={CARD_WIDTH} height={ROW_HEIGHT} />}
      <OriginMark origin={origin} x={11} y={9} />
      <Pair name={key} value={value} look={field.isShadowed ? "shadowed" : origin} />
    </Pressable>
  );
}

type UpvalueProps = { upvalue: Upvalue; subject: OriginSubject; top: number };

function UpvalueRow({ upvalue, subject, top }: UpvalueProps) {
  const { name, value, sharedWith, isChanged } = upvalue;
  const sharing = sharedWith.length > 0 && strings.variables.sharedWith(sharedWith);
  const facts = [
    `${name} = ${value}`,
    strings.variables.upvalue,
    sharing,
    isChanged && text.changed,
  ];
  const label = facts.filter(Boolean).join(", ");
  return (
    <Pressable
      label={label}
      tip={`${label}\n${strings.why.of(name)}`}
      width={CARD_WIDTH}
      height={ROW_HEIGHT}
      top={top}
      onPress={(button) => askWhy(subject, button)}
    >
      {isChanged && <ChangeMark width={CARD_WIDTH} height={ROW_HEIGHT} />}
      <Pair name={name} value={value} look="" />
      {sharing && (
        <text class="diagram-sharing" x={19} y={ROW_HEIGHT + 11}>
          {fitted(sharing, MAX_KIND_COLUMNS)}
        </text>
      )}
    </Pressable>
  );
}

function Pair({ name, value, look }: { name: string; value: string; look: string }) {
  const key = fitted(name, MAX_ROW_COLUMNS - Math.min(columns(value), MIN_VALUE_COLUMNS));
  return (
    <>
      <text class={`diagram-key ${look}`} x={19} y={13}>
        {key}
      </text>
      <text class="diagram-value" x={CARD_WIDTH - 5} y={13}>
        {fitted(value, MAX_ROW_COLUMNS - columns(key))}
      </text>
    </>
  );
}
