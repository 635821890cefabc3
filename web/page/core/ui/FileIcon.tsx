import { File, FileCode, Image } from "lucide-preact";
import { isScript } from "../state/workspace.ts";

export function FileIcon({ path }: { path: string }) {
  const Icon = isScript(path) ? FileCode : /\.(png|jpe?g|webp)$/i.test(path) ? Image : File;
  return <Icon size={14} aria-hidden />;
}
