import { isNarrow } from "../../core/state/layout.ts";
import { contents, titleOf } from "./manual.ts";
import { text } from "./strings.ts";

type Props = { current: string | undefined; onChoose: (page: string) => void };

/** A column of the pages, or on a phone one menu of them. */
export function Contents({ current, onChoose }: Props) {
  if (isNarrow.value) {
    return (
      <select
        class="help-menu"
        aria-label={text.contents}
        value={current ?? ""}
        onChange={(event) => onChoose(event.currentTarget.value)}
      >
        <option value="" disabled>
          {text.contents}
        </option>
        {contents.map(({ title, names }) => (
          <optgroup key={title} label={title}>
            {names.map((name) => (
              <option key={name} value={name}>
                {titleOf(name)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    );
  }
  return (
    <nav aria-label={text.contents}>
      {contents.map(({ title, names }) => (
        <section key={title}>
          <h3 class="aside">{title}</h3>
          {names.map((name) => (
            <button
              key={name}
              type="button"
              class="clipped"
              aria-current={name === current ? "page" : undefined}
              onClick={() => onChoose(name)}
            >
              {titleOf(name)}
            </button>
          ))}
        </section>
      ))}
    </nav>
  );
}
