import { statSync } from "node:fs";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import about from "./package.json" with { type: "json" };
import { CHUNKS, PAGES } from "./web/build/chunks.ts";
import { bundlePerLanguage, CHOOSER } from "./web/build/languages.ts";
import { translatedCalls } from "./web/build/translatedCalls.ts";
import { translatedFiles } from "./web/build/translatedFiles.ts";
import { policyAllowing } from "./web/policy.ts";

const POLICY = policyAllowing(CHOOSER);
const MAX_CACHED_FILE_BYTES = 32 * 1024 * 1024;

/** First in the head, because a policy covers only what follows it. */
const policy: Plugin = {
  name: "moonlens:policy",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
};

/** What the download's progress is a share of. */
const wasmSize: Plugin = {
  name: "moonlens:wasm-size",
  config: () => ({ define: { WASM_BYTES: statSync("web/generated/moonlens_bg.wasm").size } }),
};

const offline = VitePWA({
  // web/page/shell/site/offline.ts registers the service worker, and asks before an update.
  injectRegister: false,
  registerType: "prompt",
  includeManifestIcons: false,
  manifest: {
    name: "Moonlens",
    short_name: "Moonlens",
    description: about.description,
    theme_color: "#1b2160",
    background_color: "#0d0f16",
    icons: [
      { src: "icons/192.png", sizes: "192x192", type: "image/png" },
      { src: "icons/512.png", sizes: "512x512", type: "image/png" },
      { src: "icons/maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    globPatterns: ["*.html", "assets/*", "icons/*"],
    maximumFileSizeToCacheInBytes: MAX_CACHED_FILE_BYTES,
    // Chat programs add queries of their own to a link.
    ignoreURLParametersMatching: [/./],
    // Other pages under the same path are not ours to answer for.
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

const site: UserConfig = {
  plugins: [bundlePerLanguage(), translatedCalls, translatedFiles, policy, wasmSize, offline],
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    target: "es2022",
    modulePreload: { polyfill: false },
    rolldownOptions: { input: PAGES, output: { codeSplitting: { groups: CHUNKS } } },
  },
};

const command: UserConfig = {
  publicDir: false,
  define: { POLICY: JSON.stringify(POLICY) },
  ssr: { noExternal: true },
  build: {
    outDir: "../dist/command",
    emptyOutDir: true,
    target: "node20",
    rolldownOptions: { input: { moonlens: "web/command/main.ts" } },
  },
};

// `vite build` makes the site in dist/, and `vite build --ssr` the command in dist/command/.
export default defineConfig(({ isSsrBuild }) => ({
  root: "www",
  base: "./",
  logLevel: "warn",
  ...(isSsrBuild ? command : site),
}));
