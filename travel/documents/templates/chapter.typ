// One variant: travel.documents.chapter.Chapter.
#import "stationery.typ": *

#let price-tag(trip, notes, size: 26pt) = {
  set text(fill: white)
  set par(spacing: 0.8em, leading: 0.5em)
  set align(center)
  block(below: 2.8mm, text(size: size, bold(trip.price)))
  par(trip.price_basis)
  if notes.len() > 0 { block(above: 3.5mm, text(size: 8.5pt, stacked(notes))) }
}

#let summary(trip, file, alt, notes, air) = block(radius: 2mm, clip: true, breakable: false, {
  block(below: 0pt, image(file, width: 100%, alt: alt))
  block(above: 0pt, grid(
    columns: (1fr, 64mm),
    inset: (x: 6mm, y: air),
    fill: (colour.tint, colour.deep),
    align: horizon,
    pairs(trip.facts, 0.85em), price-tag(trip, notes),
  ))
})

#let tag(words) = box(fill: colour.tint, radius: 3mm, inset: (x: 2.4mm, y: 1.5mm), {
  text(size: 8.5pt, fill: colour.ink, words)
})

#let is-long(it) = it.paragraphs.map(words => words.split("\n").len() + 1).sum(default: 0) > 16

#let feature(it) = block(below: 8mm, breakable: is-long(it), {
  let words = {
    display(it.name, 15pt, fill: colour.text)
    if it.details.len() > 0 { block(above: 2.6mm, text(size: 9pt, fill: colour.muted, dotted(it.details))) }
    for words in it.paragraphs { block(above: 3.6mm, words) }
    set par(leading: 1.4mm)
    if it.tags.len() > 0 { block(above: 3.6mm, it.tags.map(tag).join(h(1.4mm, weak: true) + sym.zws)) }
  }
  let photos = it.photos.map(file => picture(file, it.name))
  if photos.len() == 1 {
    grid(columns: (1fr, 66mm), column-gutter: 7mm, words, ..photos)
  } else {
    words
    if photos.len() > 0 { block(above: 4.5mm, grid(columns: photos.map(_ => 1fr), gutter: 3mm, ..photos)) }
  }
})

#let passage(lines, timed) = {
  let entry((_, words, description)) = {
    if description == "" { return words }
    bold(words)
    block(above: 1.8mm, text(size: 9pt, fill: colour.muted, description))
  }
  let clock(line) = text(size: 9pt, fill: colour.ink, bold(line.first()))
  block(above: 4.2mm, if timed {
    grid(columns: (16mm, 1fr), row-gutter: 1.1em, ..lines.map(it => (clock(it), entry(it))).flatten())
  } else {
    grid(row-gutter: 1.1em, ..lines.map(entry))
  })
}

// The last day takes the one before along, so that it begins no page alone.
#let day(it, to-come) = {
  let last = to-come == 0
  let lines = it.passages.sum(default: ())
  let long = lines.len() > 15 or lines.flatten().map(str.len).sum(default: 0) > 1800
  let words = {
    block(sticky: true, below: 0pt, display(it.title, 15pt, fill: colour.text))
    it.passages.map(lines => passage(lines, lines.any(line => line.first() != ""))).join()
  }
  block(spacing: 0pt, breakable: long, sticky: to-come == 1, grid(
    columns: (25mm, 1fr),
    inset: (x, _) => if x == 1 { (left: 6mm, bottom: if last { 0mm } else { 11mm }) } else { 0mm },
    stroke: (x, _) => if x == 1 { (left: 1pt + colour.ink.lighten(70%)) },
    {
      place(top + right, dx: 1.7mm, circle(radius: 1.7mm, fill: colour.ink))
      block(above: 0pt, below: 2mm, inset: (top: 0.4mm), text(size: 11pt, fill: colour.ink, bold(it.number)))
      small(it.date)
    },
    if it.photo == "" { words } else {
      grid(columns: (1fr, 48mm), column-gutter: 5mm, words, picture(it.photo, it.title))
    },
  ))
}

#let itinerary(trip) = {
  heading(labels.itinerary)
  for (index, it) in trip.days.enumerate(start: 1) { day(it, trip.days.len() - index) }
}

#let wishes(trip) = block(
  above: 9mm,
  width: 100%,
  fill: colour.tint,
  radius: 2mm,
  inset: 6mm,
  breakable: trip.wishes.len() > 15,
  heading(level: 2, labels.wishes) + items(trip.wishes, "•"),
)

#let services(trip) = {
  let listed = (trip.included + trip.excluded + trip.assumptions).map(str.len).sum(default: 0)
  block(above: 11mm, breakable: listed > 1500 or trip.included.len() > 20, grid(
    columns: (5fr, 4fr),
    column-gutter: 9mm,
    heading(labels.included) + items(trip.included, "✓"),
    {
      heading(labels.excluded) + items(trip.excluded, "–")
      if trip.assumptions.len() > 0 {
        heading(level: 2, labels.assumptions) + items(trip.assumptions, "•")
      }
    },
  ))
}
