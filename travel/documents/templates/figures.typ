// Prices and terms.
#import "stationery.typ": *

#let tier(it) = table.cell(stroke: hairline, fill: if it.offered { colour.tint }, breakable: false, {
  set par(leading: 0.6em)
  let ink = if it.offered { colour.ink } else { colour.text }
  small(it.heads)
  linebreak()
  text(fill: ink, size: 11pt, bold(it.prices.first().last()))
  if it.coaches != "" [\ #small(it.coaches)]
})

#let tiles(tiers) = table(
  columns: (1fr,) * calc.ceil(tiers.len() / calc.ceil(tiers.len() / 6)),
  align: center,
  inset: (x: 1mm, y: 2.7mm),
  stroke: none,
  ..tiers.map(tier),
)

#let by-class(tiers) = {
  let classes = tiers.map(it => it.prices.map(array.first)).flatten().dedup()
  let row(it) = {
    let prices = classes.map(name => it.prices.to-dict().at(name, default: "–"))
    (it.heads, small(it.coaches), ..prices).map(cell => if it.offered { bold(cell) } else { cell })
  }
  table(
    columns: (auto, auto) + classes.map(_ => 1fr),
    align: (x, _) => horizon + if x < 2 { left } else { right },
    inset: (x: 3mm, y: 2.3mm),
    stroke: (_, _) => (bottom: hairline),
    fill: (_, y) => if y > 0 and tiers.at(y - 1).offered { colour.tint },
    table.header(none, none, ..classes.map(small)),
    ..tiers.map(row).flatten(),
  )
}

#let prices(trip) = {
  block(above: 11mm, breakable: false, {
    heading(labels.prices)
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
      heading(level: 2, labels.extras)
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
    block(above: 8mm, breakable: trip.tiers.len() > 12, {
      heading(level: 2, labels.tiers)
      if trip.tiers.any(it => it.prices.len() > 1) { by-class(trip.tiers) } else { tiles(trip.tiers) }
      block(above: 2.5mm, small(labels.tier_note))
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
