import { Search } from "lucide-preact";
import "./search-field.css";

type Props = { label: string; value: string; onInput: (value: string) => void };

export function SearchField({ label, value, onInput }: Props) {
  return (
    <span class="search-field">
      <Search size={14} aria-hidden />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </span>
  );
}
