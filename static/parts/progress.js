// Moves the page's progress bars, and reports a download that fails or falls silent.
// guard.js, which gives the page `showFailure`, draws the message.
import { DownloadError, FILES, STALL, load } from "../files.js";

const arrived = new Map(); // the bytes so far of each file that the bar stands for
const silence = { timer: undefined, isReported: false };

/** Shows a failure if there is no news for a while. Any news takes it back. */
export function failIfSilent(failure) {
  stopWaiting();
  silence.timer = setTimeout(() => {
    silence.isReported = true;
    window.showFailure(failure);
  }, STALL);
}

/** Cancels `failIfSilent`, and takes its message back if that was shown. */
export function stopWaiting() {
  clearTimeout(silence.timer);
  if (silence.isReported) window.showFailure("");
  silence.isReported = false;
}

/** Empties the bar and removes any failure, for a new download. */
export function resetProgress() {
  arrived.clear();
  window.showFailure("");
}

/** Shows why a download failed. Any other error is thrown on, for guard.js to report. */
export function reportFailure(error) {
  stopWaiting();
  arrived.clear();
  if (!(error instanceof DownloadError)) throw error;
  window.showFailure(error.message, error.status);
}

/** Returns the contents of a large file, and counts it in the bar meanwhile. */
export function loadWithProgress(name) {
  function report(bytes) {
    if (!arrived.has(name)) return; // another file has failed, and its message must stay
    arrived.set(name, bytes);
    drawBars();
    failIfSilent("stalled");
  }

  arrived.set(name, 0);
  report(0);
  return load(name, report, true);
}

function drawBars() {
  let done = 0;
  let total = 0;
  for (const [name, bytes] of arrived) {
    done += bytes;
    total += FILES[name].size;
  }
  for (const bar of document.querySelectorAll(".loader progress")) {
    bar.max = total;
    bar.value = done;
  }
}
