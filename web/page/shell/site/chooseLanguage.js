// Each page carries this script inline, and it is the one place where the language is chosen.
// `web/build/languages.ts` has put each language's script tags in a template before it.

{
  const asked = () =>
    document.documentElement.id === "embed"
      ? new URLSearchParams(location.search).get("lang")
      : null;

  const stored = () => {
    try {
      return localStorage.getItem("moonlens.language");
    } catch {
      // Storage is denied.
      return null;
    }
  };

  const language = (asked() ?? stored() ?? navigator.language).startsWith("zh") ? "zh" : "en";

  // A module that is written waits for the body and the styles. One that is appended would not.
  document.write(document.getElementById(`scripts-${language}`)?.innerHTML ?? "");
}
