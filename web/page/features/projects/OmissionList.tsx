import { useRef } from "preact/hooks";
import type { Omission } from "../../../generated/moonlens.js";
import { Panel } from "../../core/ui/Panel.tsx";
import { text } from "./strings.ts";
import "./omissions.css";

const words = text.omissions;

export function dialogOf(omissions: Omission[]) {
  return function OmissionList({ onClose }: { onClose: () => void }) {
    const dialog = useRef<HTMLDialogElement>(null);
    const reasons = [...new Set(omissions.map(({ reason }) => reason))];
    return (
      <Panel title={words.title} class="omissions" dialog={dialog} onClose={onClose}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard */}
        <section class="panel-body" tabIndex={0} aria-label={words.title}>
          <p class="aside">{words.lead}</p>
          {reasons.map((reason) => (
            <div key={reason}>
              <h3>{words.reasons[reason]}</h3>
              <ul>
                {omissions
                  .filter((omission) => omission.reason === reason)
                  .map(({ path, files }) => (
                    <li key={path}>
                      <code>{path}</code> <span class="aside">{words.files(files)}</span>
                    </li>
                  ))}
              </ul>
            </div>
          ))}
        </section>
      </Panel>
    );
  };
}
