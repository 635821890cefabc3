import { Check, Parentheses, PenLine, X } from "lucide-preact";
import type { HopOutcome } from "../../../generated/moonlens.js";

const ICONS = { miss: X, found: Check, written: PenLine, called: Parentheses };

export function OutcomeIcon({ outcome }: { outcome: HopOutcome }) {
  const Icon = ICONS[outcome];
  return <Icon size={14} strokeWidth={2.5} aria-hidden />;
}
