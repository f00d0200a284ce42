// What the tester chooses and types on the cards, and what of that is remembered.
/** @import { Game } from "./game.js" */

/** A text that outlasts the visit, unless the page is in a frame that is not allowed storage. */
class Remembered {
  /** @type {string | null} */
  #value = null;
  #key;

  /** @param {string} key */
  constructor(key) {
    this.#key = `shotglass:${key}`;
    try {
      this.#value = localStorage.getItem(this.#key);
    } catch {
      // Nothing is remembered.
    }
  }

  get value() {
    return this.#value;
  }

  set value(text) {
    this.#value = text;
    try {
      if (text) localStorage.setItem(this.#key, text);
      else localStorage.removeItem(this.#key);
    } catch {
      // It lasts for the visit.
    }
  }
}

/** Whether the screen is calm: as the tester last chose in any arena of this site, or else as their system asks. */
export class Comfort {
  #box = site.element("calm", HTMLInputElement);
  #chosen = new Remembered("screen");
  #reducesMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#box.checked = this.isCalm;
    this.#box.onchange = () => this.choose(this.#box.checked);
    this.#reducesMotion.onchange = () => this.#follow();
  }

  get isCalm() {
    return this.#chosen.value ? this.#chosen.value === "calm" : this.#reducesMotion.matches;
  }

  /** @param {boolean} calm */
  choose(calm) {
    this.#chosen.value = calm ? "calm" : "lively";
    this.#follow();
  }

  #follow() {
    this.#box.checked = this.isCalm;
    this.#onChange();
  }
}

/** The note of a report. It stays until it has been saved and the game goes on. */
export class Note {
  field = site.element("note", HTMLTextAreaElement);
  #draft = new Remembered(`note:${location.pathname}`);

  constructor() {
    this.field.value = this.#draft.value ?? "";
    this.field.oninput = () => (this.#draft.value = this.field.value);
    this.field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      site.element("save-report", HTMLElement).click();
    };
  }

  markSaved() {
    this.#draft.value = null;
  }

  clearIfSaved() {
    this.field.value = this.#draft.value ?? "";
  }
}

/** Where the game starts. Continue is offered only while the card shows the start of the running game. */
export class StartChoice {
  #phase = site.element("phase", HTMLSelectElement);
  #rank = site.element("rank", HTMLInputElement);
  /** @type {{phase: number, rank: number} | null} */
  #running = null;

  /**
   * The address may choose, as in ?phase=2&rank=0.8.
   * @param {Game} game
   * @param {() => void} onChange
   */
  constructor(game, onChange) {
    const asked = new URLSearchParams(location.search);
    game.phases.forEach((name, i) => this.#phase.add(new Option(`Phase ${i + 1}${name && ": "}${name}`)));
    site.element("phase-row", HTMLElement).hidden = game.phases.length === 0;
    this.#phase.selectedIndex = Math.max(0, Math.min(parseInt(asked.get("phase") ?? "") || 0, game.phases.length));
    const rank = parseFloat(asked.get("rank") ?? "");
    this.#rank.value = String(Number.isFinite(rank) ? rank : game.rank);
    this.#phase.onchange = this.#rank.oninput = () => {
      this.#offer();
      onChange();
    };
    this.#offer();
  }

  get phase() {
    return this.#phase.selectedIndex;
  }

  get rank() {
    return this.#rank.valueAsNumber;
  }

  markRunning() {
    this.#running = { phase: this.phase, rank: this.rank };
    this.#offer();
  }

  backToRunning() {
    if (!this.#running) return;
    this.#phase.selectedIndex = this.#running.phase;
    this.#rank.value = String(this.#running.rank);
    this.#offer();
  }

  #offer() {
    const mayContinue = this.#running?.phase === this.phase && this.#running.rank === this.rank;
    const start = site.element("start", HTMLElement);
    start.textContent = this.#running ? "Start again" : "Play";
    start.classList.toggle("main", !mayContinue);
    site.element("resume", HTMLElement).hidden = !mayContinue;
    site.element("rank-shown", HTMLOutputElement).value = this.rank.toFixed(2);
  }
}

/**
 * Works a card without a pointer.
 * @param {HTMLElement} card
 * @param {{down: number, right: number, presses: boolean}} steps Each direction is -1, 0 or 1.
 */
export function steerCard(card, { down, right, presses }) {
  const controls = [...card.querySelectorAll("*")]
    .filter((each) => each instanceof HTMLElement)
    .filter((each) => each.matches("button, input, select") && each.offsetParent);
  const index = controls.findIndex((each) => each === document.activeElement);
  const focused = controls[Math.max(index, 0)];
  if (right && focused instanceof HTMLSelectElement) {
    focused.selectedIndex = Math.max(0, Math.min(focused.selectedIndex + right, focused.length - 1));
    focused.dispatchEvent(new Event("change"));
  } else if (right && focused instanceof HTMLInputElement && focused.type === "range") {
    focused.valueAsNumber += right * 0.05;
    focused.dispatchEvent(new Event("input"));
  } else if (down || right) {
    controls.at((index + (down || right)) % controls.length)?.focus();
  } else if (presses) {
    (focused.matches("button, [type=checkbox]") ? focused : controls[0]).click();
  }
}
