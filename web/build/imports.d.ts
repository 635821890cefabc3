// What the page gets from `translatedFiles.ts`.

declare module "*.lua?translated" {
  const source: string;
  export default source;
}

declare module "*/parts.json?translated" {
  const names: Record<string, string>;
  export default names;
}
