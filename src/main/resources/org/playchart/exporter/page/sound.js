/** Plays sounds and music by the rules of the desktop's `Mixer`, on the browser's own audio thread. */
export class Speaker {
  static #MAX_VOICES_PER_SOUND = 32;
  static #FADE_SECONDS = 0.1;
  static #KNEE = 0.85;
  /** How many times too loud a mix may be before the limiter's curve ends. */
  static #HEADROOM = 8;

  #context = new AudioContext();
  #mix = new GainNode(this.#context, { gain: 1 / Speaker.#HEADROOM });
  #volume = new GainNode(this.#context);
  #samples;
  #files;
  #sounds = new Map();
  #tunes = new Map();
  #paused = false;

  /**
   * @param samples the player's `SoundSamples`
   * @param {Map<string, ArrayBuffer>} files
   */
  constructor(samples, files) {
    this.#samples = samples;
    this.#files = files;
    const curve = Float32Array.from({ length: 4097 }, (_, index) => {
      const level = (index / 2048 - 1) * Speaker.#HEADROOM;
      const excess = (Math.abs(level) - Speaker.#KNEE) / (1 - Speaker.#KNEE);
      return excess > 0 ? Math.sign(level) * (Speaker.#KNEE + ((1 - Speaker.#KNEE) * excess) / (1 + excess)) : level;
    });
    this.#mix
      .connect(new WaveShaperNode(this.#context, { curve }))
      .connect(this.#volume)
      .connect(this.#context.destination);
  }

  /** A browser allows sound only once the player has pressed or touched something. */
  unlock() {
    if (!this.#paused && this.#context.state !== 'running') {
      this.#context.resume();
    }
  }

  pause(paused) {
    if (paused !== this.#paused) {
      this.#paused = paused;
      this.#context[paused ? 'suspend' : 'resume']();
    }
  }

  mute(muted) {
    this.#volume.gain.value = muted ? 0 : 1;
  }

  stopAll() {
    this.#sounds.forEach(({ voices }) => voices.forEach((voice) => voice.stop()));
    this.#setMusic([]);
  }

  /** @param {{sounds: string[], music: {file: string, volume: number}[]}} due */
  follow({ sounds, music }) {
    // Sounds that waited for the first key would all come at once.
    if (this.#context.state === 'running' || navigator.userActivation?.hasBeenActive) {
      sounds.forEach((name) => this.#play(name));
    }
    this.#setMusic(music);
  }

  async #play(name) {
    if (!this.#sounds.has(name)) {
      this.#sounds.set(name, { buffer: this.#decode(name), voices: new Set() });
    }
    const { buffer, voices } = this.#sounds.get(name);
    const voice = new AudioBufferSourceNode(this.#context, { buffer: await buffer });
    [...voices].slice(0, 1 - Speaker.#MAX_VOICES_PER_SOUND).forEach((oldest) => voices.delete(oldest) && oldest.stop());
    voices.add(voice);
    voice.onended = () => voices.delete(voice);
    voice.connect(this.#mix);
    voice.start();
  }

  #setMusic(tracks) {
    const now = this.#context.currentTime;
    const fade = (tune, volume) => {
      const end = now + Speaker.#FADE_SECONDS * Math.abs(volume - tune.volume);
      tune.gain.gain.cancelScheduledValues(now).setValueAtTime(tune.volume, now).linearRampToValueAtTime(volume, end);
      // A tune that is not heard waits where it is.
      tune.source.playbackRate.cancelScheduledValues(now).setValueAtTime(volume > 0 ? 1 : 0, volume > 0 ? now : end);
      tune.volume = volume;
    };
    this.#tunes.forEach((tune, file) => {
      if (!tracks.some((track) => track.file === file)) {
        fade(tune, 0);
        tune.started.then(() => tune.source.stop(now + Speaker.#FADE_SECONDS));
        this.#tunes.delete(file);
      }
    });
    for (const { file, volume } of tracks) {
      if (!this.#tunes.has(file)) {
        this.#tunes.set(file, this.#startTune(file, volume));
      } else if (this.#tunes.get(file).volume !== volume) {
        fade(this.#tunes.get(file), volume);
      }
    }
  }

  /** A tune is large once it is decoded, so it is kept only while it plays. */
  #startTune(file, volume) {
    const source = new AudioBufferSourceNode(this.#context, { loop: true, playbackRate: volume > 0 ? 1 : 0 });
    const gain = new GainNode(this.#context, { gain: volume });
    source.connect(gain).connect(this.#mix);
    return {
      source,
      gain,
      volume,
      started: this.#decode(file).then((buffer) => Object.assign(source, { buffer }).start()),
    };
  }

  /** Ogg Vorbis is left to the browser. What that cannot decode is silent. */
  async #decode(name) {
    const file = this.#files.get(name) ?? new ArrayBuffer(0);
    if (new TextDecoder().decode(file.slice(0, 4)) === 'OggS') {
      return this.#context.decodeAudioData(file.slice(0)).catch(() => null);
    }
    const stereo = this.#samples.of(name, new Int8Array(file));
    const buffer = this.#context.createBuffer(2, Math.max(1, stereo.length / 2), this.#samples.rate());
    [0, 1].forEach((side) =>
      buffer.copyToChannel(stereo.subarray((side * stereo.length) / 2, ((side + 1) * stereo.length) / 2), side)
    );
    return buffer;
  }
}
