import { FolderOpen } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "../../core/ui/Button.tsx";

type Props = { label: string; multiple?: boolean; onPick: (files: File[]) => void };

export function FileButton({ label, multiple, onPick }: Props) {
  const input = useRef<HTMLInputElement>(null);

  function pick({ currentTarget }: { currentTarget: HTMLInputElement }) {
    onPick([...(currentTarget.files ?? [])]);
    // Otherwise choosing the same file again would be no change.
    currentTarget.value = "";
  }

  return (
    <>
      <Button label={label} icon={FolderOpen} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden multiple={multiple} onChange={pick} />
    </>
  );
}
