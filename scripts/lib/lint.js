import { resolve } from "node:path";
import { checkBindingsLayout } from "./bindings-layout.js";
import { ensureLinters, WASM_TARGET } from "./prerequisites.js";
import { announce, run } from "./shell.js";

export const LUA_FOLDERS = ["framework", "www", "tests", "bench", "scripts"];

/** Needs a build, because the TypeScript imports the types that it generates. */
export function lint() {
  announce("Checking the formatting of Rust and Lua");
  run("cargo", "fmt", "--all", "--check");
  checkBindingsLayout();
  run("stylua", "--check", ...LUA_FOLDERS);

  announce("Linting Rust, natively and as wasm");
  run("cargo", "clippy", "--workspace", "--all-targets", "--", "-D", "warnings");
  run("cargo", "clippy", "--lib", "--target", WASM_TARGET, "--", "-D", "warnings");

  announce("Linting and type-checking TypeScript");
  run("biome", "ci", "--error-on-warnings");
  run("tsc");

  if (ensureLinters("workflow", "actionlint")) {
    announce("Linting the GitHub workflow");
    run("actionlint", ".github/workflows/pages.yml");
  }

  if (ensureLinters("Lua", "selene", "lua-language-server")) {
    announce("Linting Lua, and checking the framework's annotations");
    run("selene", "--quiet", ...LUA_FOLDERS);
    run("selene", "--quiet", "--config=tests/lua/selene.toml", "tests/lua", "tests/suite/lua");
    // The dialects give one name different meanings, so each is checked without the others.
    for (const dialect of ["quick3", "quick2", "cocos3"]) {
      const settings = `--configpath=${resolve(`framework/types/${dialect}.json`)}`;
      const flags = ["--checklevel=Warning", "--logpath=target/luals"];
      run("lua-language-server", "--check=framework", settings, ...flags);
    }
  }
}
