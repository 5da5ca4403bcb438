// Keeps the screen from going dark. Plain HTTP has no `navigator.wakeLock`, but a playing video does the same.
//
// A browser counts a video only if it has an audio track, is not muted and has no `loop`.

const CLIP = "/ui/silence.mp4";
const REWIND_AFTER = 1; // seconds, long before the clip's second frame: see scripts/make_silent_clip.py

let wish = { allowed: false, needed: false };
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let lockWorks = "wakeLock" in navigator;
/** @type {HTMLVideoElement | null} */
let video = null;
let videoWasTapped = false;

/**
 * It may be called at any time. While it is `allowed`, a tap readies it for when it is `needed`.
 * @param {typeof wish} now
 */
export function keepScreenOn(now) {
  if (now.allowed === wish.allowed && now.needed === wish.needed) return;
  wish = now;
  apply();
}

function isWanted() {
  return wish.allowed && wish.needed && !document.hidden;
}

function apply() {
  if (lockWorks) return holdLock();
  if (wish.allowed) video ??= newVideo();
  if (!isWanted()) video?.pause();
  else if (video?.paused) play(video);
}

function holdLock() {
  if (isWanted()) {
    lock ??= navigator.wakeLock.request("screen").catch(() => {
      // As in a phone's mode for saving power. A page that was hidden meanwhile asks again.
      lockWorks = document.hidden;
      if (!lockWorks) apply();
      return null;
    });
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

function newVideo() {
  const made = Object.assign(document.createElement("video"), { className: "unseen", playsInline: true });
  made.setAttribute("aria-hidden", "true");
  made.disableRemotePlayback = true;
  made.ontimeupdate = () => made.currentTime > REWIND_AFTER && (made.currentTime = 0);
  made.onended = apply;
  document.body.append(made);
  // Safari plays from an address only if the server answers requests for ranges.
  fetch(CLIP)
    .then((response) => response.blob())
    .then((clip) => {
      made.src = URL.createObjectURL(clip);
      apply();
    })
    .catch(() => {
      made.remove();
      video = null;
    });
  return made;
}

/** A browser refuses until there has been a tap, and each tap tries again. @param {HTMLVideoElement} clip */
function play(clip) {
  if (clip.src) clip.play().catch(() => {});
}

/** A match starts with no tap on this phone, and Safari lets a video play then only if a tap has once played it. */
function onTap() {
  if (video?.src && wish.allowed && !videoWasTapped) {
    videoWasTapped = true;
    play(video);
  }
  apply();
}

for (const type of ["click", "keydown"]) addEventListener(type, (event) => event.isTrusted && onTap());
document.addEventListener("visibilitychange", apply);
