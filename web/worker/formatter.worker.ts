// Formats one text with StyLua. It is then ended, which is the only way to give wasm memory back.

import url from "@johnnymorganz/stylua/stylua_lib_bg.wasm?url";
import init, {
  Config,
  formatCode,
  IndentType,
  LuaVersion,
  OutputVerification,
} from "@johnnymorganz/stylua/web";

export type Formatted =
  { kind: "formatted"; text: string } | { kind: "refused"; cause: string } | { kind: "unfetched" };

const COLUMN_WIDTH = 100;

/** Begins the stand-in for a letter that is not ASCII, whose code and a `_` follow. */
const DISGUISE = "_0u";

function formatAs(syntax: LuaVersion, source: string): string {
  const config = Config.new();
  Object.assign(config, { syntax, indent_type: IndentType.Spaces, column_width: COLUMN_WIDTH });
  return formatCode(source, config, undefined, OutputVerification.Full);
}

/** LuaJIT takes Chinese characters for letters, and StyLua does not. */
function formatDisguised(source: string): string {
  let mark = DISGUISE;
  while (source.includes(mark)) mark += "u";
  const disguised = source.replace(
    /[^\0-\x7f]/g,
    (it) => `${mark}${it.charCodeAt(0).toString(36)}_`,
  );
  return formatAs(LuaVersion.LuaJIT, disguised).replace(
    new RegExp(`${mark}(\\w+?)_`, "g"),
    (_, code) => String.fromCharCode(Number.parseInt(code, 36)),
  );
}

function format(source: string): Formatted {
  const attempts = [
    () => formatAs(LuaVersion.LuaJIT, source),
    // Where `goto` is a name.
    () => formatAs(LuaVersion.Lua51, source),
    () => formatDisguised(source),
  ];
  const causes = [];
  for (const attempt of attempts) {
    try {
      return { kind: "formatted", text: attempt() };
    } catch (error) {
      causes.push(String(error));
    }
  }
  // After a heading it lists every token that it stumbled on, of which the first is the cause.
  const [heading = "", first] = causes[0]?.split("\n - ") ?? [];
  return { kind: "refused", cause: first ?? heading };
}

async function answer(source: string): Promise<Formatted> {
  try {
    // As bytes, since streaming insists on a type that many static hosts do not know.
    await init({ module_or_path: await (await fetch(url)).arrayBuffer() });
  } catch {
    return { kind: "unfetched" };
  }
  return format(source);
}

self.onmessage = async ({ data }: MessageEvent<string>) => self.postMessage(await answer(data));
