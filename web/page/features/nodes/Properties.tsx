import { Check, Pencil } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Place, PropertyField, PropertyView, Scalar } from "../../../generated/moonlens.js";
import { strings } from "../../core/base/strings.ts";
import { askAboutNode } from "../../core/state/origin.ts";
import { IconButton } from "../../core/ui/Button.tsx";
import { followListKeys } from "../../core/ui/keys.ts";
import { LineLink } from "../../core/ui/PlaceLink.tsx";
import { adjust, dismissExplanation } from "./adjust.ts";
import { useSetterLines } from "./setterLines.ts";
import { text } from "./strings.ts";
import "./properties.css";

/** Each has its value, which can be asked "Why?", the line that last set it, and a way to edit it. */
export function Properties({ serial, facts }: { serial: number; facts: PropertyView[] }) {
  const lines = useSetterLines(serial, facts);
  return (
    <dl class="node-facts" ref={followListKeys}>
      {facts.map((fact) => (
        <Row key={fact.property} serial={serial} fact={fact} line={lines.get(fact.property)} />
      ))}
    </dl>
  );
}

type RowProps = { serial: number; fact: PropertyView; line: Place | null | undefined };

function Row({ serial, fact, line }: RowProps) {
  const { property, label, value, fields } = fact;
  /** The fields as they were when the form opened, since play may go on changing them. */
  const [edited, setEdited] = useState<PropertyField[] | null>(null);
  const pencil = useRef<HTMLButtonElement>(null);

  function toggle() {
    dismissExplanation();
    setEdited(edited ? null : fields);
  }

  function close(values?: (Scalar | null)[]) {
    pencil.current?.focus();
    setEdited(null);
    if (values?.some((value) => value !== null)) adjust({ kind: "set", property, values });
  }

  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {edited ? (
          <Form label={label} fields={edited} onClose={close} />
        ) : (
          <>
            <button
              type="button"
              class="property-value"
              aria-label={`${value}. ${strings.why.label} ${text.toChange(label)}`}
              title={`${strings.why.label} ${text.toChange(label)}`}
              onClick={(event) => askAboutNode(serial, { property }, event.currentTarget)}
            >
              {value}
            </button>
            {line && <LineLink place={line} />}
          </>
        )}
        {fields.length > 0 && (
          <button
            ref={pencil}
            type="button"
            class="property-pencil"
            aria-label={text.edit(label)}
            title={text.edit(label)}
            aria-expanded={edited !== null}
            onClick={toggle}
          >
            <Pencil size={13} aria-hidden />
          </button>
        )}
      </dd>
    </div>
  );
}

type FormProps = {
  label: string;
  fields: PropertyField[];
  /** Each field's new value, or null if it is as it was. There are none if the form was cancelled. */
  onClose: (values?: (Scalar | null)[]) => void;
};

function Form({ label, fields, onClose }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const controls = () => [
    ...(form.current?.querySelectorAll<HTMLInputElement>("input, textarea") ?? []),
  ];

  useLayoutEffect(() => {
    controls()[0]?.focus();
    controls()[0]?.select();
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    const read = ({ type, checked, valueAsNumber, value }: HTMLInputElement) =>
      type === "checkbox" ? checked : type === "number" ? valueAsNumber : value;
    const values = controls().map(read);
    onClose(values.map((value, index) => (value === fields[index]?.value ? null : value)));
  }

  return (
    <form
      ref={form}
      class="property-form"
      onSubmit={submit}
      onKeyDown={(event) => event.key === "Escape" && !event.isComposing && onClose()}
    >
      {fields.map(({ key, ...field }) => (
        <Field key={key} name={fields.length > 1 ? `${label} ${key}` : label} {...field} />
      ))}
      <IconButton label={text.apply} icon={Check} type="submit" />
    </form>
  );
}

function Field({ name, value, range }: { name: string } & Omit<PropertyField, "key">) {
  const named = { "aria-label": name, title: name };
  if (typeof value === "boolean")
    return <input type="checkbox" defaultChecked={value} {...named} />;
  if (typeof value === "number") {
    const limits = range ? { min: range[0], max: range[1] } : { min: -1e9, max: 1e9, step: "any" };
    return <input type="number" required defaultValue={`${value}`} {...limits} {...named} />;
  }
  // A one-line field would drop the text's line breaks.
  if (value.includes("\n")) return <textarea defaultValue={value} {...named} />;
  return <input type="text" defaultValue={value} {...named} />;
}
