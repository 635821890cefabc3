import { showDialog } from "../../core/ui/dialogs.tsx";

export function showEarlierAnswers(): void {
  showDialog(async () => (await import("./views.ts")).EarlierAnswers);
}
