import { FolderOpen } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "../../core/ui/Button.tsx";
import { picked } from "../../core/ui/picking.ts";

type Props = { label: string; multiple?: boolean; onPick: (files: File[]) => void };

export function FileButton({ label, multiple, onPick }: Props) {
  const input = useRef<HTMLInputElement>(null);

  return (
    <>
      <Button label={label} icon={FolderOpen} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden multiple={multiple} onChange={picked(onPick)} />
    </>
  );
}
