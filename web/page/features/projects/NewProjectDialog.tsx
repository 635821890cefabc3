import type { Dialect } from "../../../generated/moonlens.js";
import { translated } from "../../core/base/language.ts";
import { strings } from "../../core/base/strings.ts";
import { frontPane } from "../../core/state/layout.ts";
import { run } from "../../core/state/playback/scheduling.ts";
import { openProject, project } from "../../core/state/workspace.ts";
import { FormDialog } from "../../core/ui/FormDialog.tsx";
import { starterOf } from "./starters.ts";
import "./new-project.css";

const text = translated({
  en: {
    title: "New project",
    question: "What should it run on?",
    create: "Create",
    uses: {
      quick3: "The engine with quick’s class(), display and cc.ui",
      quick2: "The older quick, with CCNode and ccp",
      cocos3: "The stock engine, with ccui and event listeners",
      plain: "Tables and metatables, with no engine and no stage",
    } satisfies Record<Dialect, string>,
  },
  zh: {
    title: "新建项目",
    question: "用哪个引擎版本？",
    create: "创建",
    uses: {
      quick3: "引擎加上 quick 的 class()、display 和 cc.ui",
      quick2: "早期的 quick，使用 CCNode 和 ccp",
      cocos3: "官方引擎，使用 ccui 和事件监听器",
      plain: "只有表和元表，没有引擎，也没有舞台",
    },
  },
});

export function NewProjectDialog({ onClose }: { onClose: () => void }) {
  const current = project.peek().dialect;

  function create(field: (name: string) => string) {
    openProject(starterOf(field("dialect") as Dialect), { kind: "own" });
    frontPane.value = "code";
    run();
  }

  return (
    <FormDialog title={text.title} action={text.create} onSubmit={create} onClose={onClose}>
      <fieldset class="field dialect-cards">
        <legend>{text.question}</legend>
        {Object.entries(text.uses).map(([dialect, use]) => (
          <label key={dialect}>
            <input
              type="radio"
              name="dialect"
              value={dialect}
              defaultChecked={dialect === current}
              autofocus={dialect === current}
            />
            <strong>{strings.dialects[dialect as Dialect]}</strong>
            <span class="aside">{use}</span>
          </label>
        ))}
      </fieldset>
    </FormDialog>
  );
}
