// Answers each tap on the board, the pad and the arrows at once: it is shown as pressed until the
// server has answered, or it is turned away with the reason.

import { changed, changesLater, TURNED_AWAY } from "../lib/taps.js";

/** @import { GameSession } from "./session.js" */

const UNSEEN_MS = 500;

export class Touch {
  moved = -Infinity;
  /** @type {(() => void) | null} */
  release = null;

  /** @param {GameSession} session */
  constructor(session) {
    this.session = session;
  }

  /** Another device has changed what there is to tap, perhaps under a finger on its way. */
  overtaken() {
    this.moved = performance.now();
  }

  /**
   * @param {HTMLElement} area
   * @param {string} selector Its controls.
   * @param {() => boolean} [blocked]
   */
  watch(area, selector, blocked = () => this.session.busy) {
    area.addEventListener("click", (event) => {
      const control = event.target instanceof Element && event.target.closest(selector);
      if (!control) return;
      const objection = this.objection(blocked());
      if (objection) {
        event.stopPropagation();
        this.refuse(objection);
      } else this.press(control);
    }, { capture: true });
    area.addEventListener(TURNED_AWAY, () => {
      this.refuse("The one before it had only just been answered.");
    });
  }

  /** @param {string} reason */
  refuse(reason) {
    this.session.notice.show("refused", `That tap did not count. ${reason}`);
  }

  /** @param {boolean} blocked */
  objection(blocked) {
    if (blocked) return "The one before it had no answer yet.";
    if (performance.now() - this.moved > UNSEEN_MS) return "";
    return `Another device had just moved: ${this.session.news.slice(-1).join("")}`;
  }

  /** @param {Element | undefined} control */
  press(control) {
    this.release?.();
    changed();
    const shown = changesLater();
    control?.classList.add("pressed");
    this.release = () => {
      control?.classList.remove("pressed");
      shown();
      this.release = null;
    };
    setTimeout(() => this.settle());
  }

  settle() {
    if (!this.session.busy) this.release?.();
  }
}
