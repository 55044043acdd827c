"use strict";
// The page already holds every part of every position. Going to a step shows some and hides
// others, so this script knows no rules and never turns text into markup.

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
function one(selector, kind) {
  const node = document.querySelector(selector);
  if (node instanceof kind) return node;
  throw new Error(`The page has no ${selector}.`);
}

/** @param {string} id */
const byId = (id) => one(`#${id}`, HTMLElement);
/** @param {string} selector */
const all = (selector) =>
  [...document.querySelectorAll(selector)].filter((node) => node instanceof HTMLElement);
/** @type {(event: Event, selector: string) => HTMLElement | null} */
const within = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @type {number[][]} For each step, the parts that come or go. */
const changes = JSON.parse(byId("changes").textContent);
const last = changes.length - 1;
/** @type {Element[]} */
const parts = [];
for (const part of document.querySelectorAll("[data-part]")) {
  parts[Number(part.getAttribute("data-part"))] = part;
}

const slider = one("#slider", HTMLInputElement);
const list = one(".moves", HTMLElement);
const sheet = all(".score-sheet").pop();
const entries = all(".moves .step");
/** @param {Element} entry */
const stepOf = (entry) => Number(entry.getAttribute("href")?.slice(1));
const keyMoments = all(".moves .key, .moves .noted, .moves .turning").map(stepOf);
const turnEnds = all(".moves .step:last-child").map(stepOf);

const SPEEDS = [1, 2, 4, 0.5];
const STEP_MS = 1100;
const SWIPE_PX = 40;
const MARK_PX = 20;

const opening = Number(slider.defaultValue);
let step = opening;
let speed = 0;
/** @type {number | undefined} */
let playing;
/** @type {number | undefined} */
let addressTimer;

// Showing a step

/** @param {number} target */
function show(target) {
  target = Math.max(0, Math.min(last, target));
  showBetter(false);
  entries[step].removeAttribute("aria-current");
  /** @type {Set<number>} */
  const flipped = new Set();
  for (let between = Math.min(step, target) + 1; between <= Math.max(step, target); between++) {
    for (const part of changes[between]) flipped.delete(part) || flipped.add(part);
  }
  for (const part of flipped) parts[part].toggleAttribute("data-off");
  step = target;

  const entry = entries[step];
  entry.setAttribute("aria-current", "step");
  byId("caption").className = entry.className;
  byId("caption").replaceChildren(...entry.cloneNode(true).childNodes);
  byId("now").scrollTop = 0;
  slider.value = String(step);
  byId("count").textContent = String(step);
  for (const cursor of document.querySelectorAll(".cursor")) {
    cursor.setAttribute("transform", `translate(${step})`);
  }
  for (const [id, goal] of Object.entries(goals)) {
    document.getElementById(id)?.setAttribute("aria-disabled", String(goal() === step));
  }
  followInList();
  followInSheet();
  // Browsers limit how often the address may change.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, 350);
}

/** @param {boolean} wanted A better turn belongs on the position before this step. */
function showBetter(wanted) {
  if (wanted === byId("stage").classList.contains("instead")) return;
  byId("stage").classList.toggle("instead", wanted);
  for (const part of changes[step].map((number) => parts[number])) {
    if (part.matches(":is(#stage, .panels) :not(.better)")) part.toggleAttribute("data-off");
  }
  for (const button of all("button.better")) button.setAttribute("aria-pressed", String(wanted));
}

/** On a phone, the caption may have scrolled behind the board. */
function uncoverCaption() {
  const stage = byId("stage");
  const covered = getComputedStyle(stage).position === "sticky" ? stage.offsetHeight : 0;
  const hidden = covered - byId("now").getBoundingClientRect().top;
  if (hidden > 0) scrollBy(0, -hidden);
}

function followInList() {
  const entry = entries[step];
  // scrollIntoView would also scroll the page, and take the board off a phone's screen.
  if (entry.offsetParent) {
    const top = entry.offsetTop - list.scrollTop;
    if (top < 32 || top + entry.offsetHeight > list.clientHeight - 32) {
      list.scrollTop = entry.offsetTop - list.clientHeight / 3;
    }
  }
}

/** Marks the lines of a scorecard that this step wrote, and keeps the last of them in view. */
function followInSheet() {
  if (!sheet) return;
  for (const line of all(".fresh")) line.classList.remove("fresh");
  const fresh = changes[step].map((part) => parts[part])
    .filter((part) => step && part.matches("tbody tr:not([data-off])"));
  for (const line of fresh) line.classList.add("fresh");
  const line = all(".fresh:not(.round)").pop();
  const room = sheet.clientHeight - one("tfoot", HTMLElement).offsetHeight;
  const bottom = line && step < last ? line.offsetTop + line.offsetHeight : sheet.scrollHeight;
  const top = sheet.scrollTop + one("thead", HTMLElement).offsetHeight;
  if (bottom > sheet.scrollTop + room || (line && line.offsetTop < top)) {
    sheet.scrollTop = bottom - room + (line?.offsetHeight ?? 0);
  }
}

function writeAddress() {
  if (stepInAddress() !== step) history.replaceState(null, "", `#${step}`);
}

function stepInAddress() {
  return /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : opening;
}

// Getting about

/** @param {number[]} stops */
const before = (stops) => stops.filter((stop) => stop < step).pop() ?? step;
/** @param {number[]} stops */
const after = (stops) => stops.find((stop) => stop > step) ?? step;
const goals = {
  first: () => 0,
  last: () => last,
  previous: () => Math.max(step - 1, 0),
  next: () => Math.min(step + 1, last),
  "previous-key": () => before(keyMoments),
  "next-key": () => after(keyMoments),
  "previous-turn": () => before(turnEnds),
  "next-turn": () => after(turnEnds),
};
/** @type {Partial<Record<string, keyof typeof goals>>} */
const KEYS = {
  Home: "first",
  End: "last",
  ArrowLeft: "previous",
  ArrowRight: "next",
  ArrowUp: "previous-turn",
  ArrowDown: "next-turn",
  p: "previous-key",
  n: "next-key",
};

/** @param {number} target */
function go(target) {
  pause();
  show(target);
}

function pause() {
  clearTimeout(playing);
  playing = undefined;
  byId("play").setAttribute("aria-pressed", "false");
  byId("now").setAttribute("aria-live", "polite");
}

function playOn() {
  if (step === last) return pause();
  byId("play").setAttribute("aria-pressed", "true");
  byId("now").setAttribute("aria-live", "off");
  const lingering = keyMoments.includes(step) ? 2 : 1;
  playing = setTimeout(() => {
    show(step + 1);
    playOn();
  }, (STEP_MS * lingering) / SPEEDS[speed]);
}

function playOrPause() {
  if (playing) return pause();
  show(step === last ? 0 : step + 1);
  playOn();
}

// Buttons, keys and fingers

for (const [id, goal] of Object.entries(goals)) {
  document.getElementById(id)?.addEventListener("click", () => go(goal()));
}
byId("play").addEventListener("click", playOrPause);
byId("speed").addEventListener("click", () => {
  speed = (speed + 1) % SPEEDS.length;
  byId("speed").textContent = `${SPEEDS[speed] === 0.5 ? "½" : SPEEDS[speed]}×`;
});
slider.addEventListener("input", () => go(Number(slider.value)));

list.addEventListener("click", (event) => {
  const entry = within(event, ".step");
  if (!entry || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(stepOf(entry));
});

for (const { id } of all(".tabs button")) {
  byId(id).addEventListener("click", () => {
    list.className = `moves ${id}`;
    for (const tab of all(".tabs button")) tab.setAttribute("aria-pressed", String(tab.id === id));
    followInList();
  });
}
one("#highlights", HTMLButtonElement).disabled = keyMoments.length === 0;

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const goal = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
  if (goal) go(goals[goal]());
  else if (event.key === " " && !within(event, "button")) playOrPause();
  else return;
  event.preventDefault();
});
// A button that was clicked gives up the focus, so that Space plays instead of pressing it again.
document.addEventListener("click", (event) => event.detail && within(event, "button")?.blur());

/** @type {PointerEvent | null} */
let touched = null;
for (const area of all("#stage, #now, .panels")) {
  area.addEventListener("pointerdown", (event) => {
    touched = event.pointerType !== "mouse" && event.isPrimary ? event : null;
  });
  area.addEventListener("pointerup", (event) => {
    if (!touched) return;
    const across = event.clientX - touched.clientX;
    const down = event.clientY - touched.clientY;
    touched = null;
    if (Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down))) go(step - Math.sign(across));
  });
}

for (const plot of document.querySelectorAll("svg.scrubbed")) {
  if (!(plot instanceof SVGElement)) continue;
  /** @param {MouseEvent} event */
  const scrub = (event) => {
    const box = plot.getBoundingClientRect();
    go(Math.round(((event.clientX - box.left) / box.width) * last));
  };
  plot.addEventListener("click", (event) => {
    /** @param {Element} mark */
    const away = (mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
    };
    const [nearest] = [...plot.querySelectorAll(".mark")].sort((a, b) => away(a) - away(b));
    const mark = event.detail ? nearest && away(nearest) < MARK_PX && nearest : within(event, "a");
    event.preventDefault();
    if (!mark) return scrub(event);
    go(stepOf(mark));
    uncoverCaption();
  });
  plot.addEventListener("pointermove", (event) => event.buttons && scrub(event));
}

for (const button of all("button.better")) {
  button.addEventListener("click", () => {
    pause();
    showBetter(button.getAttribute("aria-pressed") === "false");
  });
}

for (const swap of all(".swap")) {
  swap.addEventListener("click", () => document.body.classList.toggle("swapped"));
}

const copy = byId("copy");
// The address of a saved file means nothing on anyone else's device.
copy.hidden = !navigator.clipboard || !location.protocol.startsWith("http");
copy.addEventListener("click", () => {
  const label = copy.dataset.label ??= copy.textContent;
  writeAddress();
  navigator.clipboard
    .writeText(new URL(`#${step}`, location.href).href)
    .then(() => `Step ${step} copied`, () => "Copy the address instead")
    .then((outcome) => {
      copy.textContent = outcome;
      setTimeout(() => (copy.textContent = label), 1800);
    });
});

addEventListener("hashchange", () => go(stepInAddress()));
show(stepInAddress());
byId("still").remove();
