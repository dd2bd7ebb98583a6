// A day's search field becomes a combobox over the catalogue.

const PAUSE_MS = 90;

export function offerMatches(input) {
  const { form } = input;
  const list = form.querySelector(".matches");
  const options = () => [...list.querySelectorAll("[role=option]")];
  const marked = () => !list.hidden && list.querySelector("[aria-selected=true]");
  let timer, listedFor, pickedTown;

  function show(open) {
    list.hidden = !open;
    input.setAttribute("aria-expanded", open);
    if (!open) input.removeAttribute("aria-activedescendant");
  }

  function mark(option) {
    for (const one of options()) one.setAttribute("aria-selected", one === option);
    if (option) input.setAttribute("aria-activedescendant", option.id);
    list.scrollIntoView({ block: "nearest" });
    option?.scrollIntoView({ block: "nearest" });
  }

  async function search() {
    clearTimeout(timer);
    const words = input.value;
    const address = `${input.dataset.search}&${new URLSearchParams({ q: words })}`;
    const response = await fetch(address).catch(() => null);
    const html = response?.ok && !response.redirected ? await response.text() : "";
    if (input.value !== words || document.activeElement !== input) return;
    list.innerHTML = html;
    listedFor = words;
    options().forEach((one, n) => Object.assign(one, { id: `${list.id}-${n}`, tabIndex: -1 }));
    show(html !== "");
    const exact = options().find((one) => one.value.toLowerCase() === words.trim().toLowerCase());
    mark(exact ?? options()[0]);
  }

  function take(option) {
    input.value = listedFor = option.value;
    form.elements.ort.value = pickedTown = option.dataset.town;
    show(false);
  }

  // Enter may come before the list. Then only a match that leaves no doubt is added unseen.
  async function enter() {
    if (form.elements.preis.value) return form.requestSubmit();
    if (listedFor !== input.value) {
      await search();
      const sure = options().length === 1 || marked()?.value === input.value.trim();
      if (listedFor !== input.value || (options().length && !sure)) return;
    }
    if (marked()) take(marked());
    show(false);
    form.requestSubmit();
  }

  input.addEventListener("input", () => {
    if (form.elements.ort.value === pickedTown) form.elements.ort.value = "";
    clearTimeout(timer);
    if (input.value.trim()) timer = setTimeout(search, PAUSE_MS);
    else show(false);
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.altKey || event.isComposing) return;
    if (step || event.key === "Enter") event.preventDefault();
    if (step && list.hidden) search();
    else if (step) mark(options().at((options().indexOf(marked()) + step) % options().length));
    else if (event.key === "Enter" && (input.value.trim() || marked())) enter();
    else if (event.key === "Tab" && marked() && listedFor === input.value) take(marked());
    else if (event.key === "Escape" && !list.hidden) show(false), event.stopPropagation();
  });
  input.addEventListener("blur", () => show(false));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // or it closes first
  list.addEventListener("click", (event) => {
    const option = event.target.closest("[role=option]");
    if (!option) return;
    event.preventDefault();
    take(option);
    form.requestSubmit();
  });

  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", input.getAttribute("aria-label"));
  input.setAttribute("role", "combobox");
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", list.id);
  show(false);
}
