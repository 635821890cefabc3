import type { Ref } from "preact";
import { MAX_CAPTION_LENGTH, walkthrough } from "../../core/state/walkthrough.ts";
import { setCaption } from "./editing.ts";
import { text } from "./strings.ts";

type Props = {
  index: number;
  label: string;
  field?: Ref<HTMLTextAreaElement>;
  onKeyDown?: (event: KeyboardEvent) => void;
  onBlur?: () => void;
};

/** Every keystroke is kept, as in the editor. */
export function CaptionField({ index, label, field, ...handlers }: Props) {
  return (
    <textarea
      ref={field}
      class="caption-field"
      rows={2}
      maxLength={MAX_CAPTION_LENGTH}
      aria-label={label}
      placeholder={text.captionHelp}
      value={walkthrough.value.slides[index]?.caption}
      onInput={(event) => setCaption(index, event.currentTarget.value)}
      {...handlers}
    />
  );
}
