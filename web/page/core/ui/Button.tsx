import type { LucideIcon } from "lucide-preact";

type Props = {
  id?: string;
  label: string;
  icon?: LucideIcon;
  look?: "primary" | "quiet" | "quiet icon-only";
  /** A tooltip that says more than the label. */
  tip?: string;
  type?: "button" | "submit";
  disabled?: boolean;
  tabIndex?: number;
  "aria-pressed"?: boolean;
  "aria-expanded"?: boolean;
  /** A double click or a held key presses it once. See `repeats.ts`. */
  "data-once"?: boolean;
  onClick?: () => void;
};

export function Button({ label, icon: Icon, look, tip, type = "button", ...rest }: Props) {
  const isIconOnly = look === "quiet icon-only";
  return (
    <button
      type={type}
      class={`button ${look ?? ""}`}
      aria-label={label}
      title={tip ?? (isIconOnly ? label : undefined)}
      {...rest}
    >
      {Icon && <Icon size={16} aria-hidden />}
      {!isIconOnly && <span>{label}</span>}
    </button>
  );
}

export function IconButton(props: Omit<Props, "look"> & { icon: LucideIcon }) {
  return <Button {...props} look="quiet icon-only" />;
}
