// Only one tab holds the data. A new one takes it over, once the old one has saved.

const name = "tercet";
// A tab that the browser has frozen cannot answer. It saved when it was hidden.
const patienceMs = 3000;

/**
 * Resolves once this tab holds the data.
 * @param {() => Promise<void>} giveUp Saves if it still can, and stops all writing.
 * @returns {Promise<void>}
 */
export function takeOver(giveUp) {
  const channel = new BroadcastChannel(name);
  channel.postMessage("wanted");
  return new Promise(resolve => {
    let isHeld = false;
    const hold = () => new Promise(release => {
      isHeld = true;
      channel.onmessage = () => {
        channel.close();
        giveUp().then(release);
      };
      resolve();
    });
    const steal = () => navigator.locks.request(name, { steal: true }, hold).catch(giveUp);
    navigator.locks.request(name, { signal: AbortSignal.timeout(patienceMs) }, hold)
      .catch(() => isHeld ? giveUp() : steal());
  });
}
