import { parseFramework } from "../../../generated/moonlens.js";
import { stageHeight, stageWidth } from "../../core/state/playback.ts";
import { configure, isScript, openTab, project } from "../../core/state/workspace.ts";
import { FormDialog } from "../../core/ui/FormDialog.tsx";
import { text } from "./strings.ts";

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const words = text.settings;
  const { files, main, searchPaths, resolution, framework = "project" } = project.value;
  const scripts = files.map((file) => file.path).filter((path) => path === main || isScript(path));
  const inUse = { width: stageWidth.peek(), height: stageHeight.peek() };

  function save(field: (name: string) => string) {
    const side = (name: "width" | "height") => Number(field(name) || Math.round(inUse[name]));
    const isChosen = field("width") || field("height");
    configure({
      main: field("main"),
      searchPaths: field("searchPaths")
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
      framework: parseFramework(field("framework")),
      resolution: isChosen ? { width: side("width"), height: side("height") } : undefined,
    });
    if (field("main") !== main) openTab(field("main"));
  }

  return (
    <FormDialog title={words.title} action={words.save} onSubmit={save} onClose={onClose}>
      <label>
        {words.main}
        <select name="main">
          {scripts.map((path) => (
            <option key={path} value={path} selected={path === main}>
              {path}
            </option>
          ))}
        </select>
      </label>
      <div class="field">
        <label>
          {words.searchPaths}
          <textarea
            name="searchPaths"
            rows={3}
            spellcheck={false}
            defaultValue={searchPaths.join("\n")}
          />
        </label>
        <p class="aside">{words.searchPathsHelp}</p>
      </div>
      <div class="field">
        <label>
          {words.framework}
          <select name="framework">
            {Object.entries(words.frameworks).map(([value, label]) => (
              <option key={value} value={value} selected={value === framework}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <p class="aside">{words.frameworkHelp}</p>
      </div>
      <fieldset class="field">
        <legend>{words.resolution}</legend>
        <div class="side-by-side">
          {(["width", "height"] as const).map((side) => (
            <label key={side} class="aside">
              {words[side]}
              <input
                type="number"
                name={side}
                min={1}
                placeholder={String(Math.round(inUse[side]))}
                defaultValue={resolution?.[side]}
              />
            </label>
          ))}
        </div>
        <p class="aside">{words.resolutionHelp}</p>
      </fieldset>
    </FormDialog>
  );
}
