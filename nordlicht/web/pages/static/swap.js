// Replaces the page's content, and keeps what the person was doing: typing, folds, focus, scroll.

const PICTURE_PAUSE_MS = 1500;
let pictureTimer;

const idOf = (element) => element?.closest("form")?.querySelector("[name=form]")?.value;

function isDirty(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return field.selectedIndex !== Math.max(0, [...field.options].findIndex((o) => o.defaultSelected));
}

// Rows are numbered, and after a removal a number means another row.
function isSameRow(old, next) {
  const name = (element) => element.closest(".entry")?.querySelector(".what b")?.textContent;
  return Boolean(next) && name(old) === name(next);
}

const keyOf = (field) => `${idOf(field)} ${field.name}`;
const fieldsIn = (root) => root.querySelectorAll("input:not([type=hidden], [type=file]), select, textarea");

function keepTyping(main, next, sent) {
  const twins = new Map([...fieldsIn(next)].map((field) => [keyOf(field), field]));
  for (const field of fieldsIn(main)) {
    const twin = twins.get(keyOf(field));
    const wasSent = idOf(field) === sent && !field.closest(".adding");
    if (wasSent || !isDirty(field) || !isSameRow(field, twin) || twin.hasAttribute("aria-invalid")) continue;
    if (field.type === "checkbox") twin.checked = field.checked;
    else if (!field.matches("[data-search]") || field.value) twin.value = field.value;
  }
}

function keepFolds(main, next, sent) {
  const key = (fold) => fold.id || fold.dataset.fields || fold.querySelector("summary").textContent.trim();
  const twins = new Map([...next.querySelectorAll("details")].map((fold) => [key(fold), fold]));
  for (const fold of main.querySelectorAll("details[open]")) {
    const twin = twins.get(key(fold));
    if (isSameRow(fold, twin) && fold.id !== sent && fold.id !== `${sent}-more`) twin.open = true;
  }
}

// Drawing the offer's first page takes longer than an edit, so it waits for a pause.
function keepPicture(main, next) {
  const [old, picture] = [main, next].map((root) => root.querySelector("img.paper"));
  clearTimeout(pictureTimer);
  if (!old || !picture) return;
  const source = picture.getAttribute("src");
  picture.removeAttribute("src");
  pictureTimer = setTimeout(() => old.setAttribute("src", source), PICTURE_PAUSE_MS);
  return () => picture.replaceWith(old);
}

function refocus(main, focused, { sent, done, anchor }) {
  const find = (id) => (id ? document.getElementById(id) : null);
  const twin = find(focused.id);
  const stays = isSameRow(focused, twin) && !twin.closest("details:not([open]) > :not(summary)");
  const target =
    (!done && main.querySelector("#refused [aria-invalid]")) ||
    (stays && twin) ||
    find(`${sent}-line`) ||
    find(anchor)?.querySelector("[data-search]") ||
    main.querySelector(focused.closest("#quotes") ? "#quotes" : "#trip") ||
    main;
  target.focus({ preventScroll: true });
  if (target === twin && focused.selectionStart != null) {
    twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
  return target;
}

export function swap(main, next, outcome) {
  const focused = document.activeElement;
  const fixed = focused.closest(".day[id], [data-editor]")?.id ?? outcome.anchor ?? "trip";
  const top = () => document.getElementById(fixed)?.getBoundingClientRect().top;
  const before = top();
  keepTyping(main, next, outcome.sent);
  keepFolds(main, next, outcome.done ? outcome.sent : undefined);
  const putPictureBack = keepPicture(main, next);
  main.replaceChildren(...next.childNodes);
  putPictureBack?.();
  scrollBy(0, top() - before || 0);
  const target = refocus(main, focused, outcome);
  if (!target.matches("main, section")) target.scrollIntoView({ block: "nearest" });
  if (target.matches("[data-search]:not([aria-invalid])") && target.value) {
    setTimeout(() => target.dispatchEvent(new Event("input"))); // the search that was under way
  }
}
