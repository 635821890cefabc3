import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { labelOfKeys } from "../base/shortcuts.ts";
import "./menu.css";

export type MenuItem = {
  label: string;
  icon: LucideIcon;
  act: () => void;
  disabled?: boolean;
  /** The shortcut that does the same, which is only shown here. */
  keys?: string;
};

type Props = {
  /** What the button that opens it shows. If that is only an icon, `label` names it. */
  face: ComponentChildren;
  label?: string;
  groups: MenuItem[][];
  /** Shown above the items. */
  children?: ComponentChildren;
};

export function Menu({ face, label, groups, children }: Props) {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);

  function placeUnder({ currentTarget: button }: { currentTarget: HTMLElement }) {
    const { left, bottom } = button.getBoundingClientRect();
    menu.current?.style.setProperty("--top", `${bottom}px`);
    menu.current?.style.setProperty("--left", `${left}px`);
  }

  function choose({ act }: MenuItem) {
    menu.current?.hidePopover();
    act();
  }

  return (
    <>
      <button
        type="button"
        class={label ? "button quiet icon-only" : "button quiet"}
        aria-label={label}
        title={label}
        popovertarget={id}
        onClick={placeUnder}
      >
        {face}
      </button>
      <div id={id} class="menu" popover="auto" ref={menu}>
        {children}
        {groups.map((items) => (
          <div key={items[0]?.label} class="menu-group">
            {items.map((item) => (
              <button
                key={item.label}
                type="button"
                class="button quiet"
                aria-label={item.label}
                aria-description={item.keys && labelOfKeys(item.keys)}
                disabled={item.disabled}
                onClick={() => choose(item)}
              >
                <item.icon size={16} aria-hidden />
                <span>{item.label}</span>
                {item.keys && <kbd class="aside">{labelOfKeys(item.keys)}</kbd>}
              </button>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
