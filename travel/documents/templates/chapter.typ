// One variant: travel.documents.chapter.Chapter.
#import "stationery.typ": *

#let pairs(rows, gap) = grid(
  columns: (auto, 1fr),
  column-gutter: 4mm,
  row-gutter: gap,
  align: top,
  ..rows.map(((name, value)) => (text(fill: colour.muted, name), value)).flatten(),
)
#let items(lines, marker) = list(marker: marker, spacing: 0.9em, body-indent: 0.7em, ..lines)
#let hairline = 0.5pt + colour.rule

// Several of these share the letter's page, so a named one is set closer.
#let summary(trip) = {
  let close = trip.name != ""
  block(spacing: if close { 3mm } else { 8mm }, radius: 2mm, clip: true, breakable: false, grid(
    columns: (1fr, 66mm),
    inset: (x: 6mm, y: if close { 3.5mm } else { 6.5mm }),
    fill: (colour.tint, colour.ink),
    align: horizon,
    {
      set par(leading: 0.5em) if close
      if close { block(below: 2.6mm, text(fill: colour.ink, bold(trip.name))) }
      text(size: if close { 9pt } else { 10pt }, pairs(trip.facts, if close { 0.6em } else { 0.95em }))
    },
    {
      set text(fill: white, size: 9pt)
      set par(spacing: 0.9em)
      set par(spacing: 0.7em, leading: 0.5em) if close
      set align(center)
      par(text(size: if close { 19pt } else { 26pt }, bold(trip.price)))
      par(text(size: if close { 9pt } else { 10pt }, trip.price_basis))
      if not close { v(1.5mm) }
      par(text(size: 8.5pt, trip.price_notes.join(linebreak())))
    },
  ))
}

#let passage(lines) = block(above: 2.4mm, if lines.any(((clock, _)) => clock != "") {
  grid(
    columns: (17mm, 1fr),
    row-gutter: 0.8em,
    ..lines.map(((clock, words)) => (text(fill: colour.muted, clock), words)).flatten(),
  )
} else {
  grid(row-gutter: 0.8em, ..lines.map(array.last))
})

#let itinerary(trip) = for day in trip.days {
  let lines = day.passages.sum(default: ())
  block(
    spacing: 0pt,
    stroke: (top: hairline),
    inset: (y: 3mm),
    breakable: lines.len() > 15 or lines.flatten().map(str.len).sum(default: 0) > 1500,
    grid(
      columns: (33mm, 1fr),
      [#text(fill: colour.ink, bold(day.number)) \ #text(fill: colour.muted, size: 9pt, day.date)],
      block(below: 0pt, sticky: true, bold(day.title)) + day.passages.map(passage).join(),
    ),
  )
}

#let services(trip) = {
  let listed = (trip.included + trip.excluded).map(str.len).sum(default: 0)
  block(above: 7mm, breakable: listed > 1500 or trip.included.len() > 20, grid(
    columns: (1fr, 1fr),
    column-gutter: 9mm,
    heading(offer.labels.included) + items(trip.included, text(fill: colour.ink, "✓")),
    heading(offer.labels.excluded) + items(trip.excluded, text(fill: colour.muted, "–")),
  ))
}

#let tier(it) = table.cell(stroke: hairline, fill: if it.offered { colour.tint }, breakable: false, {
  set par(leading: 0.6em)
  let ink = if it.offered { colour.ink } else { colour.text }
  small(it.heads)
  for (name, price) in it.prices {
    linebreak()
    if name != "" [#small(name) ]
    text(fill: ink, size: if name == "" { 11pt } else { 10pt }, bold(price))
  }
  if it.coaches != "" [\ #small(it.coaches)]
})

#let prices(trip) = {
  block(above: 9mm, breakable: false, {
    heading(offer.labels.prices)
    let (head, ..lines, total) = trip.price_rows
    table(
      columns: (1fr, 20mm, 27mm, 30mm),
      align: (left, right, right, right),
      inset: (x: 3mm, y: 2.5mm),
      stroke: (_, row) => if row <= lines.len() { (bottom: hairline) },
      fill: (_, row) => if row > lines.len() { colour.tint },
      table.header(..head.map(small)),
      ..lines.flatten(),
      ..total.map(cell => text(fill: colour.ink, size: 11pt, bold(cell))),
    )
  })
  if trip.extras.len() > 0 {
    block(above: 6mm, breakable: trip.extras.len() > 8, {
      heading(level: 2, offer.labels.extras)
      table(
        columns: (1fr, auto, auto, 24mm),
        align: (left, left, right, right),
        inset: (x: 3mm, y: 2.5mm),
        stroke: (_, _) => (top: hairline, bottom: hairline),
        ..trip.extras.flatten(),
      )
    })
  }
  if trip.tiers.len() > 0 {
    let across = if trip.tiers.any(it => it.prices.len() > 1) { 4 } else { 6 }
    let rows = calc.ceil(trip.tiers.len() / across)
    block(above: 6mm, breakable: rows > 4, {
      heading(level: 2, offer.labels.tiers)
      table(
        columns: (1fr,) * calc.ceil(trip.tiers.len() / rows),
        align: center,
        inset: (x: 1mm, y: 2.7mm),
        stroke: none,
        ..trip.tiers.map(tier),
      )
      block(above: 2.5mm, small(offer.labels.tier_note))
    })
  }
}

#let terms(parts) = {
  set text(size: 9pt)
  set par(leading: 0.58em)
  for (index, (title, body)) in parts.enumerate() {
    block(
      spacing: 0pt,
      stroke: (top: hairline),
      inset: (y: 2.1mm),
      breakable: body.len() > 1500,
      // The last five stay together, so that no page holds a single one.
      sticky: parts.len() - index in range(2, 6),
      grid(columns: (40mm, 1fr), column-gutter: 4mm, text(fill: colour.ink, bold(title)), body),
    )
  }
}
