// Search and filters. Ticks within one filter widen it, and each further filter narrows the result.
// The address keeps both, so that a view can be linked to.
"use strict";

const search = document.getElementById("search");
const filters = document.getElementById("filters");
const boxes = [...filters.querySelectorAll("input")];
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const cards = [...document.querySelectorAll(".card")].map((element) => ({
  element,
  text: fold(element.textContent),
  tags: new Set(element.dataset.tags.split(" ")),
}));

function show() {
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  const ticked = new URLSearchParams(new FormData(filters));
  const groups = [...new Set(ticked.keys())].map((name) => ticked.getAll(name).map((word) => `${name}:${word}`));
  let shown = 0;
  for (const { element, text, tags } of cards) {
    const fits = words.every((word) => text.includes(word)) && groups.every((any) => any.some((tag) => tags.has(tag)));
    element.hidden = !fits;
    shown += fits;
  }
  for (const section of document.querySelectorAll("section")) {
    section.hidden = !section.querySelector(".card:not([hidden])");
  }
  document.getElementById("count").value = `${shown} of ${cards.length}`;
  document.getElementById("nothing").hidden = shown > 0;
  if (search.value) ticked.set("q", search.value);
  const address = new URL(location);
  address.search = ticked;
  history.replaceState(null, "", address);
}

function restore(query) {
  search.value = query.get("q") ?? "";
  for (const box of boxes) box.checked = query.getAll(box.name).includes(box.value);
  show();
}

search.addEventListener("input", show);
filters.addEventListener("change", show);
filters.addEventListener("reset", (event) => {
  event.preventDefault();
  restore(new URLSearchParams());
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && document.activeElement !== search) {
    event.preventDefault();
    search.focus();
  }
});
restore(new URLSearchParams(location.search));
