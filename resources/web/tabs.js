// Only one tab holds the data. A new one takes it over, once the old one has saved.

const name = "tercet";
// A tab that the browser has frozen cannot answer. It saved when it was hidden.
const patienceMs = 3000;

/**
 * Resolves once this tab holds the data.
 * @param {(isTaken: boolean) => Promise<void>} giveUp Stops all writing. If the data is not yet
 * taken, it may save first.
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
        giveUp(false).then(release);
      };
      resolve();
    });
    const steal = () => navigator.locks.request(name, { steal: true }, hold).catch(() => giveUp(true));
    navigator.locks.request(name, { signal: AbortSignal.timeout(patienceMs) }, hold)
      .catch(() => isHeld ? giveUp(true) : steal());
  });
}
