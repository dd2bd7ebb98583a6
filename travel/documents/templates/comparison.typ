// The variants side by side, on one page.
#import "stationery.typ": *
#import "chapter.typ": price-tag

#let comparison(it) = page(fitted(165mm, 248mm, {
  heading(labels.comparison)
  set text(size: 9.5pt)
  set par(leading: 0.52em)
  let (trips, last) = (offer.chapters, it.rows.len() + 2)
  let cell(words) = stack(spacing: 2.4mm, ..words.split("\n"))
  grid(
    columns: (21mm,) + trips.map(_ => 1fr),
    column-gutter: 2mm,
    inset: (x, y) => if y == 0 { 0mm } else { (x: if x == 0 { 0mm } else { 3mm }, y: 4.5mm) },
    fill: (x, y) => if x > 0 { if y == last { colour.deep } else { colour.tint } },
    stroke: (x, y) => if y in range(2, last) { (top: if x > 0 { 1pt + white }) },
    none, ..it.pictures.zip(trips).map(((file, trip)) => image(file, width: 100%, alt: trip.name)),
    none, ..trips.map(trip => display(trip.name.replace(": ", ":\n", count: 1), 13pt)),
    ..it.rows.map(((name, ..cells)) => (small(name), ..cells.map(cell))).flatten(),
    small(labels.prices), ..trips.map(trip => price-tag(trip, trip.price_notes, size: 18pt)),
  )
}))
