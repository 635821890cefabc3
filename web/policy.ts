import { createHash } from "node:crypto";

/**
 * The site's content security policy. Each page carries it in a meta tag, so that it holds on any
 * host, and `serve` sends it as a header too, which is the only way to reach a worker.
 * @param inlineScript The one script that a page may carry inline.
 */
export function policyAllowing(inlineScript: string): string {
  const hash = createHash("sha256").update(inlineScript).digest("base64");
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${hash}'`,
    // The editor writes its own style sheet, and a static site has no nonce to give it.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "connect-src 'self'",
    // For the preview of an embed.
    "frame-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
