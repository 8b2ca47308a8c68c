// The app's cues, through Web Audio.

// A context keeps the device awake while it runs, so it rests soon after the last sound.
const restMs = 10000;

/** @type {AudioContext | undefined} */
let context;
let resting = 0;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();

function wake() {
  const awake = context ??= new AudioContext();
  awake.resume();
  clearTimeout(resting);
  resting = setTimeout(() => awake.suspend(), restMs);
  return awake;
}

/** @param {string} name */
export function hasSound(name) {
  return sounds.has(name);
}

/**
 * @param {string} name
 * @param {string} base64 A sound file.
 */
export function addSound(name, base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
  sounds.set(name, wake().decodeAudioData(bytes.buffer));
}

/**
 * @param {string} name
 * @param {number} gain
 */
export async function playSound(name, gain) {
  const awake = wake();
  const source = new AudioBufferSourceNode(awake, { buffer: await sounds.get(name) });
  source.connect(new GainNode(awake, { gain })).connect(awake.destination);
  source.start();
}

// Making a context takes a while, so it is not left to the tap that has a move to show as well.
addEventListener("pointerdown", wake, { capture: true, once: true });
// A finger lets a page make sound only as it lifts, which is after the cue of its press.
addEventListener("pointerup", () => sounds.size > 0 && wake(), true);
