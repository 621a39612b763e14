import { preference } from "./preference";

export const sound = preference("sound", [true, false], true);

const NOTES_HZ = [784, 1047];

let audio: AudioContext | undefined;

/** Browsers let a page make a sound only once it has been tapped. */
export function allowSound(): void {
  if (!sound.get()) return;
  // Opening the audio device is slow, so the tap is answered on screen first.
  if (!audio) requestAnimationFrame(() => setTimeout(openAudio));
  else if (audio.state !== "running") audio.resume().catch(() => {});
}

function openAudio(): void {
  const Audio: typeof AudioContext | undefined =
    window.AudioContext ?? Reflect.get(window, "webkitAudioContext");
  if (Audio) audio ??= new Audio();
}

/** Two soft notes, like a small wooden bell. */
export function chime(): void {
  if (!audio || !sound.get() || audio.state !== "running") return;
  for (const [index, pitch] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * 0.14;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.12, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}
