import { soundOn } from "./preferences";

const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.12;

let audio: AudioContext | undefined;

// Browsers let a page make sounds only once it has been touched.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    if (!soundOn.peek()) return;
    audio ??= new AudioContext();
    // After a call or a locked screen, an iPhone's is "interrupted" rather than "suspended".
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

/** Two soft notes, which announce a turn. */
export function chime(): void {
  if (!audio || !soundOn.peek()) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 4 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
