import { showDialog } from "../../core/ui/dialogs.tsx";

export function showProjects(): void {
  showDialog(async () => (await import("./views.ts")).ProjectList);
}

export function showVersions(): void {
  showDialog(async () => (await import("./views.ts")).VersionList);
}
