import { defineConfig } from "vite";

// `vite build` makes the site in dist/, and `vite build --ssr` the command in dist/command/.
export default defineConfig(({ isSsrBuild }) => ({
  root: "www",
  base: "./",
  logLevel: "warn",
  worker: { format: "es" },
  ssr: { noExternal: true },
  build: isSsrBuild
    ? {
        outDir: "../dist/command",
        emptyOutDir: true,
        target: "node20",
        rolldownOptions: { input: { moonlens: "web/command/main.ts" } },
      }
    : { outDir: "../dist", emptyOutDir: true, target: "es2022", modulePreload: false },
}));
