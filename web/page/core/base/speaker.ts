// Plays what the engine says should be heard. Workers have no Web Audio, so this is on the page.

import type { SoundCommand } from "../../../generated/moonlens.js";

type Play = Extract<SoundCommand, { kind: "play" }>;

/** Browsers keep silent until the first click. Shorter sounds are dropped, not saved up for it. */
const MAX_EFFECT_SECONDS = 5;

export class Speaker {
  readonly #context = new AudioContext();
  readonly #master = new GainNode(this.#context);
  readonly #voices = new Map<number, Voice>();
  readonly #decoded = new WeakMap<Uint8Array, Promise<AudioBuffer | undefined>>();
  readonly #onUndecodable: (path: string) => void;
  #isLive = true;

  constructor(onUndecodable: (path: string) => void) {
    this.#onUndecodable = onUndecodable;
    this.#master.connect(this.#context.destination);
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => this.setLive(this.#isLive));
    }
  }

  /** Sound stands still whenever the program does. */
  setLive(isLive: boolean): void {
    this.#isLive = isLive;
    if (isLive) this.#context.resume();
    else this.#context.suspend();
  }

  setMuted(isMuted: boolean): void {
    this.#master.gain.value = isMuted ? 0 : 1;
  }

  /** Stops everything, for a new run. */
  reset(): void {
    for (const voice of this.#voices.values()) voice.pause();
    this.#voices.clear();
  }

  execute(command: SoundCommand, bytesOf: (path: string) => Uint8Array | undefined): void {
    const voice = this.#voices.get(command.id);
    switch (command.kind) {
      case "play":
        this.#play(command, bytesOf(command.path) ?? new Uint8Array());
        break;
      case "volume":
        voice?.setVolume(command.volume);
        break;
      case "pause":
        voice?.pause();
        break;
      case "resume":
        voice?.resume();
        break;
      case "stop":
        voice?.pause();
        this.#voices.delete(command.id);
        break;
    }
  }

  async #play(command: Play, bytes: Uint8Array): Promise<void> {
    const voice = new Voice(command, this.#master);
    this.#voices.set(command.id, voice);
    const sound = await this.#decode(bytes);
    if (!sound) return this.#onUndecodable(command.path);
    const isEffect = !command.looping && sound.duration < MAX_EFFECT_SECONDS;
    if (navigator.userActivation.hasBeenActive || !isEffect) voice.load(sound);
  }

  #decode(bytes: Uint8Array): Promise<AudioBuffer | undefined> {
    const sound =
      this.#decoded.get(bytes) ??
      this.#context.decodeAudioData(bytes.slice().buffer).catch(() => undefined);
    this.#decoded.set(bytes, sound);
    return sound;
  }
}

/** One playing of one file. A source node cannot pause, so each resume starts a new one. */
class Voice {
  readonly #options: Play;
  readonly #gain: GainNode;
  #sound: AudioBuffer | undefined;
  #source: AudioBufferSourceNode | undefined;
  #isPaused = false;
  #secondsPlayed = 0;
  #resumedAt = 0;

  constructor(options: Play, output: AudioNode) {
    this.#options = options;
    this.#gain = new GainNode(output.context, { gain: options.volume });
    this.#gain.connect(new StereoPannerNode(output.context, { pan: options.pan })).connect(output);
  }

  load(sound: AudioBuffer): void {
    this.#sound = sound;
    if (!this.#isPaused) this.resume();
  }

  setVolume(volume: number): void {
    this.#gain.gain.value = volume;
  }

  pause(): void {
    this.#isPaused = true;
    if (!this.#source) return;
    this.#secondsPlayed += (this.#gain.context.currentTime - this.#resumedAt) * this.#options.pitch;
    this.#source.stop();
    this.#source = undefined;
  }

  resume(): void {
    this.#isPaused = false;
    if (!this.#sound || this.#source) return;
    const { context } = this.#gain;
    const { looping: loop, pitch: playbackRate } = this.#options;
    this.#source = new AudioBufferSourceNode(context, { buffer: this.#sound, loop, playbackRate });
    this.#source.connect(this.#gain);
    this.#source.start(0, loop ? this.#secondsPlayed % this.#sound.duration : this.#secondsPlayed);
    this.#resumedAt = context.currentTime;
  }
}
