// The wasm files that stay out of the first download. `src/parts/list.rs` names them.

const urls = import.meta.glob<string>("./generated/parts/*.wasm", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** A quick build has everything in the main file. */
export const isSplit = Object.keys(urls).length > 0;

export function urlOfPart(name: string): string {
  const url = urls[`./generated/parts/${name}.wasm`];
  if (url === undefined) throw new Error(`the build has no part named ${name}`);
  return url;
}

/** Some hosts answer for a missing file with a page of their own, and call that a success. */
export function checkedPart(name: string, bytes: ArrayBuffer): ArrayBuffer {
  if (!WebAssembly.validate(bytes)) throw new Error(name);
  return bytes;
}
