// The look of every page. `offer` is travel.documents.content.Content; its strings are only shown,
// never evaluated.
#let offer = json(bytes(sys.inputs.data))
#let (head, labels) = (offer.head, offer.labels)
#let colour = offer.colours.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let serif = ("Libertinus Serif", "Source Sans 3")
#let hairline = 0.5pt + colour.rule

#let small(body) = text(size: 8.5pt, fill: colour.muted, body)
#let bold(body) = text(weight: "semibold", body)
#let dotted(parts) = parts.map(box).join([#h(0.5em)·#h(0.5em)])
#let stacked(parts) = parts.join(linebreak())
#let kicker(body, fill: colour.muted) = text(size: 8.5pt, fill: fill, bold(body))
#let display(body, size, fill: colour.ink) = {
  set par(leading: 0.42em)
  set text(font: serif, size: size, fill: fill)
  show regex("\S{1,25} – "): part => box(part.text.trim()) + " "
  block(spacing: 0pt, body)
}
#let items(lines, marker, gap: 0.9em) = list(
  marker: text(fill: colour.ink, marker),
  spacing: gap,
  body-indent: 0.7em,
  ..lines,
)
#let pairs(rows, gap) = grid(
  columns: (auto, 1fr),
  column-gutter: 4mm,
  row-gutter: gap,
  align: top,
  ..rows.map(((name, value)) => (text(fill: colour.muted, name), value)).flatten(),
)
#let picture(file, alt) = block(spacing: 0pt, radius: 2mm, clip: true, image(file, width: 100%, alt: alt))

// Shrinks what would not fit its place, so that long names break no layout.
#let fitted(width, height, body) = context {
  let at(factor) = block(width: width / factor, body)
  let fits(factor) = measure(at(factor)).height * factor <= height
  let factor = range(100, 30, step: -4).map(n => n / 100).find(fits)
  if factor == none { factor = 0.3 }
  scale(factor * 100%, origin: top + left, reflow: true, at(factor))
}

#let emblem = if offer.logo_mm != none {
  image(read("logo", encoding: none), width: offer.logo_mm * 1mm, alt: head.firm)
} else {
  fitted(165mm, 16mm, display(head.firm, 20pt))
}

#let marks = {
  set text(size: 8.5pt, fill: colour.alert)
  grid(columns: (1fr, auto), bold(offer.draft_note), offer.sample_note)
}

#let page-count = context [#labels.page #here().page() #labels.of #counter(page).final().first()]

#let footer(body) = {
  set text(size: 7.5pt, fill: colour.muted)
  set par(leading: 0.45em)
  block(stroke: (top: hairline), inset: (top: 2.5mm), fitted(165mm, 19mm, body))
}

#let foot = footer(grid(
  columns: (1fr, auto),
  column-gutter: 8mm,
  [#bold(head.firm) \ #dotted(head.contact)],
  align(right)[#head.reference.first().join(" ") \ #page-count],
))

#let band = place(top, rect(width: 100%, height: 4mm, fill: colour.brand))
#let watermark = rotate(-40deg, text(size: 105pt, fill: luma(55%, 10%), bold(offer.draft)))

#let stationery(body) = {
  set document(title: offer.title, author: head.firm)
  set text(
    font: ("Source Sans 3", "Libertinus Serif"),
    size: 10pt,
    fill: colour.text,
    lang: offer.language,
    hyphenate: false,
    ligatures: false,
  )
  set par(leading: 0.62em, spacing: 1.2em)
  set page(
    paper: "a4",
    margin: (left: 25mm, right: 20mm, top: 22mm, bottom: 26mm),
    header: marks,
    header-ascent: 9mm,
    footer: foot,
    footer-descent: 6mm,
    background: band,
    foreground: watermark,
  )
  show heading: set text(fill: colour.ink)
  show heading.where(level: 1): set text(font: serif, size: 22pt, weight: "regular")
  show heading.where(level: 1): set par(leading: 0.42em)
  show heading.where(level: 1): set block(above: 11mm, below: 7mm)
  show heading.where(level: 2): set text(size: 11pt, weight: "semibold")
  show heading.where(level: 2): set block(above: 7mm, below: 3.2mm)
  // An amount stays with its unit, and a word too long for a column may break anywhere.
  show regex("\d[\d.,]{0,14} [€%]"): box
  show regex("[^\s-]{26,}"): word => word.text.clusters().chunks(7).map(part => box(part.join())).join()
  body
}
