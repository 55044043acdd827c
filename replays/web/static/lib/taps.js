// A double tap counts once. Its second half would land on whatever the first half put under the
// finger, so a tap in the same place just after the screen has changed is turned away.

const SETTLE_MS = 400;
const SAME_PLACE_PX = 32;
const SAME_SPOT_PX = 12;
const SHAKE = { transform: ["none", "translateX(-3px)", "translateX(3px)", "none"] };

/** Sent to what was tapped, if the tap was turned away but came too late to be half of a double. */
export const TURNED_AWAY = "turnedaway";

/** The last tap that counted. */
let last = { x: 0, y: 0, at: -Infinity, changed: -Infinity };

/** Say that the last tap has changed what is on screen. */
export function changed() {
  last.changed = performance.now();
}

/** For a change that has to wait for the server. Call what this gives once it is on screen. */
export function changesLater() {
  const tap = last;
  return () => {
    tap.changed = performance.now();
  };
}

export function guardTaps() {
  addEventListener("click", (event) => {
    const { target, clientX: x, clientY: y } = event;
    // A key's click has no `detail`, and no place.
    if (!event.detail || !(target instanceof Element)) return;
    const reach = target.closest(".board") ? SAME_SPOT_PX : SAME_PLACE_PX;
    const again = Math.hypot(x - last.x, y - last.y) < reach;
    const now = performance.now();
    if (again && now - last.changed < SETTLE_MS) {
      event.preventDefault();
      event.stopPropagation();
      target.closest("button, a, .board")?.animate(SHAKE, 160);
      if (now - last.at >= SETTLE_MS) {
        target.dispatchEvent(new Event(TURNED_AWAY, { bubbles: true }));
      }
    } else last = { x, y, at: now, changed: -Infinity };
  }, { capture: true });
}
