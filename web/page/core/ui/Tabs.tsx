import type { ComponentChildren } from "preact";
import { itemAfter } from "./keys.ts";

type ListProps = { label: string; class?: string; children: ComponentChildren };

/** One stop for the Tab key. The arrow keys choose among its tabs. */
export function TabList({ label, ...rest }: ListProps) {
  function choose(event: KeyboardEvent) {
    const tabs = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("[role=tab]")];
    const tab = itemAfter(event, tabs);
    tab?.focus();
    tab?.click();
  }
  return <div role="tablist" aria-label={label} onKeyDown={choose} {...rest} />;
}

type TabProps = {
  isSelected: boolean;
  title?: string;
  onSelect: () => void;
  onDblClick?: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
};

export function Tab({ isSelected, onSelect, ...rest }: TabProps) {
  return (
    <button
      type="button"
      role="tab"
      aria-selected={isSelected}
      tabIndex={isSelected ? 0 : -1}
      onClick={onSelect}
      {...rest}
    />
  );
}
