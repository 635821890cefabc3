import { effect, signal } from "@preact/signals";
import type { Project, SoundCommand } from "../../../generated/moonlens.js";
import { Speaker } from "../base/speaker.ts";
import { bytesOf } from "./workspace.ts";

export const isMuted = signal(false);

/** Made when a program first plays a sound, which is also when the mute button appears. */
export const speaker = signal<Speaker | null>(null);

/** The files that this browser cannot play. */
export const undecodable = signal<string[]>([]);

effect(() => speaker.value?.setMuted(isMuted.value));

export function playSounds(commands: SoundCommand[], owner: Project | null): void {
  speaker.value ??= new Speaker((path) => {
    if (!undecodable.value.includes(path)) undecodable.value = [...undecodable.value, path];
  });
  for (const command of commands) speaker.value.execute(command, (path) => bytesOf(owner, path));
}

export function resetSounds(): void {
  speaker.value?.reset();
  undecodable.value = [];
}
