// Filters the findings that are already in the page. The state lives in the URL's fragment, so a view can be shared.
"use strict";

/** Laying out rows is what takes time, so only this many more are shown at once. */
const PAGE_SIZE = 100;

/**
 * @typedef {object} Row
 * @property {HTMLDetailsElement} element
 * @property {string} [text] In lower case, from the first search on.
 */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @param {Row} row
 * @param {URLSearchParams} filters
 * @param {string[]} words
 */
function matches(row, filters, words) {
  const { element } = row;
  const status = filters.get("status");
  if (status && !element.classList.contains(status)) return false;
  for (const name of ["severity", "stack", "rule"]) {
    if (filters.has(name) && filters.get(name) !== element.dataset[name]) return false;
  }
  return words.every((word) => (row.text ??= (element.textContent ?? "").toLowerCase()).includes(word));
}

/**
 * Offers each value that the rows have for the filter of the same name.
 * @param {HTMLSelectElement} select
 * @param {Row[]} rows
 */
function addOptions(select, rows) {
  const values = new Set(rows.map((row) => row.element.dataset[select.id] ?? ""));
  for (const value of [...values].sort()) select.add(new Option(value === "." ? "(project root)" : value, value));
}

class Findings {
  search = byId("q", HTMLInputElement);
  controls = [this.search, ...["status", "severity", "stack", "rule"].map((id) => byId(id, HTMLSelectElement))];
  more = byId("more", HTMLButtonElement);
  clear = byId("clear", HTMLButtonElement);
  unfold = byId("unfold", HTMLButtonElement);
  /** @type {Row[]} */
  rows = [...byId("list", HTMLElement).querySelectorAll("details")].map((element) => ({ element }));
  matching = this.rows;
  /** @type {Row[]} */
  shown = [];
  isUnfolded = false;

  constructor() {
    addOptions(byId("stack", HTMLSelectElement), this.rows);
    addOptions(byId("rule", HTMLSelectElement), this.rows);
    this.listen();
    this.followFragment();
  }

  listen() {
    byId("filters", HTMLElement).addEventListener("input", () => this.filter());
    this.more.addEventListener("click", () => {
      const next = this.matching[this.shown.length];
      this.show(this.shown.length + PAGE_SIZE);
      next?.element.querySelector("summary")?.focus();
    });
    this.clear.addEventListener("click", () => {
      this.setControls(new URLSearchParams());
      this.search.focus();
    });
    this.unfold.addEventListener("click", () => {
      this.isUnfolded = !this.isUnfolded;
      this.unfold.textContent = this.isUnfolded ? "Collapse all" : "Expand all";
      for (const { element } of this.rows) element.open = this.isUnfolded;
    });
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || this.controls.some((control) => control === event.target)) return;
      event.preventDefault();
      this.search.focus();
    });
    addEventListener("hashchange", () => {
      this.followFragment();
      byId("findings", HTMLElement).scrollIntoView();
    });
    addEventListener("beforeprint", () => {
      const count = this.shown.length;
      this.show(Infinity);
      addEventListener("afterprint", () => this.show(count), { once: true });
    });
  }

  followFragment() {
    this.setControls(new URLSearchParams(location.hash.slice(1)));
  }

  /** @param {URLSearchParams} filters */
  setControls(filters) {
    for (const control of this.controls) {
      const value = filters.get(control.id) ?? "";
      control.value = value;
      // A link from another run may name a stack or rule that this one has no findings for.
      if (control instanceof HTMLSelectElement && control.value !== value) {
        control.add(new Option(value, value, false, true));
      }
    }
    this.filter();
  }

  filter() {
    const set = this.controls.filter((control) => control.value);
    const filters = new URLSearchParams(set.map((control) => [control.id, control.value]));
    const words = this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
    this.matching = this.rows.filter((row) => matches(row, filters, words));
    this.clear.hidden = set.length === 0;
    this.show(PAGE_SIZE);
    history.replaceState(null, "", set.length ? `#${filters}` : location.href.split("#")[0]);
  }

  /** @param {number} count */
  show(count) {
    for (const { element } of this.shown) element.classList.remove("shown");
    this.shown = this.matching.slice(0, count);
    for (const { element } of this.shown) element.classList.add("shown");
    byId("list", HTMLElement).classList.toggle("shown", this.shown.length > 0);
    this.more.hidden = this.shown.length === this.matching.length;
    const paging = this.more.hidden ? "" : `, showing the first ${this.shown.length}`;
    byId("count", HTMLElement).textContent = `${this.matching.length} of ${this.rows.length} results${paging}`;
  }
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

// Set before the body is parsed, so that the rows are never all laid out.
document.documentElement.classList.add("js");
addEventListener("DOMContentLoaded", () => {
  byId("theme", HTMLButtonElement).addEventListener("click", switchTheme);
  if (document.getElementById("findings")) new Findings();
});
