import { parseFramework } from "../../../generated/moonlens.js";
import { translated } from "../../core/base/language.ts";
import { stageHeight, stageWidth } from "../../core/state/playback/run.ts";
import { configure, isScript, openTab, project } from "../../core/state/workspace.ts";
import { FormDialog } from "../../core/ui/FormDialog.tsx";

const text = translated({
  en: {
    title: "Project settings",
    main: "Entry file",
    searchPaths: "Search paths",
    searchPathsHelp: "Folders in which modules and assets are looked for, one on each line.",
    resolution: "Design resolution",
    resolutionHelp: "Leave both empty to let the program’s own configuration decide.",
    framework: "Framework",
    frameworks: { project: "The project’s own", moonlens: "Moonlens’s" },
    frameworkHelp: "Which copy runs when both have a module, such as framework/display.lua.",
    width: "Width",
    height: "Height",
    save: "Save",
  },
  zh: {
    title: "项目设置",
    main: "入口文件",
    searchPaths: "搜索路径",
    searchPathsHelp: "在这些文件夹中查找模块和资源，每行一个。",
    resolution: "设计分辨率",
    resolutionHelp: "两项都留空，则由程序自己的配置决定。",
    framework: "框架",
    frameworks: { project: "项目自带的", moonlens: "Moonlens 的" },
    frameworkHelp: "两边都有同一个模块（如 framework/display.lua）时，运行哪一份。",
    width: "宽",
    height: "高",
    save: "保存",
  },
});

export function SettingsDialog({ onClose }: { onClose: () => void }) {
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
    <FormDialog title={text.title} action={text.save} onSubmit={save} onClose={onClose}>
      <label>
        {text.main}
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
          {text.searchPaths}
          <textarea
            name="searchPaths"
            rows={3}
            spellcheck={false}
            defaultValue={searchPaths.join("\n")}
          />
        </label>
        <p class="aside">{text.searchPathsHelp}</p>
      </div>
      <div class="field">
        <label>
          {text.framework}
          <select name="framework">
            {Object.entries(text.frameworks).map(([value, label]) => (
              <option key={value} value={value} selected={value === framework}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <p class="aside">{text.frameworkHelp}</p>
      </div>
      <fieldset class="field">
        <legend>{text.resolution}</legend>
        <div class="side-by-side">
          {(["width", "height"] as const).map((side) => (
            <label key={side} class="aside">
              {text[side]}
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
        <p class="aside">{text.resolutionHelp}</p>
      </fieldset>
    </FormDialog>
  );
}
