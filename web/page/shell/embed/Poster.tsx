import { LoaderCircle, Play } from "lucide-preact";
import logo from "../../../../www/logo.svg";
import { Button } from "../../core/ui/Button.tsx";
import { has } from "./panes.ts";
import { phase, start } from "./start.ts";
import { text } from "./strings.ts";
import "./poster.css";

/** What stands in the output's place until the reader presses Run. */
export function Poster({ picture }: { picture: string | undefined }) {
  const isLoading = phase.value === "loading";
  const invitation = has("code") ? text.invitation : text.invitationWithoutCode;
  return (
    <div class="pane embed-poster" data-loading={isLoading}>
      {picture ? (
        <img class="poster-picture" src={picture} alt={text.poster} />
      ) : (
        <img class="poster-logo" src={logo} alt="" />
      )}
      <Button
        label={text.run}
        icon={isLoading ? LoaderCircle : Play}
        look="primary"
        onClick={start}
      />
      <p class="aside" aria-live="polite">
        {isLoading ? text.loading : invitation}
      </p>
    </div>
  );
}
