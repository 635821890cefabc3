import type { ComponentChildren } from "preact";

type Props = {
  label: string;
  tip?: string;
  width: number;
  height: number;
  top?: number;
  onPress: (button: SVGElement) => void;
  children: ComponentChildren;
};

/** A button inside the diagram. An HTML one would not survive being saved as a picture. */
export function Pressable({ label, tip, width, height, top = 0, onPress, children }: Props) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      class="diagram-button"
      role="button"
      tabindex={0}
      aria-label={label}
      transform={`translate(0 ${top})`}
      onClick={(event) => onPress(event.currentTarget)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        onPress(event.currentTarget);
      }}
    >
      <title>{tip ?? label}</title>
      <rect class="diagram-target" x={1} width={width - 2} height={height} rx={4} />
      {children}
    </g>
  );
}
