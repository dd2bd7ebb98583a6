// What is filled in by hand: travel.documents.forms.
#import "stationery.typ": *
#import "chapter.typ": summary

#let tick(words) = grid(
  columns: (6.5mm, 1fr),
  box(width: 3.6mm, height: 0.66em, place(horizon, square(size: 3.6mm, stroke: 0.7pt + colour.ink))),
  words,
)

#let blanks(rows, height) = for row in rows {
  block(spacing: 0pt, grid(
    columns: row.map(_ => 1fr),
    column-gutter: 6mm,
    align: bottom,
    ..row.map(((_, known)) => grid.cell(
      stroke: (bottom: 0.5pt + colour.muted),
      inset: (bottom: 1.6mm, top: height - 4mm),
      if known == "" { v(0.66em) } else { known },
    )),
    ..row.map(((name, _)) => grid.cell(align: top, inset: (top: 1.5mm), small(name))),
  ))
}

#let acceptance(form) = page(fitted(165mm, 248mm, {
  heading(form.title)
  form.lead
  for choice in form.choices {
    let (name, price) = choice.split("\n")
    let words = text(size: 11pt, fill: colour.ink, bold(name)) + block(above: 2.4mm, price)
    block(above: 4mm, width: 100%, fill: colour.tint, radius: 2mm, inset: 5mm, {
      if form.choices.len() > 1 { tick(words) } else { words }
    })
  }
  blanks(form.blanks, 13mm)
  if form.options.len() > 0 {
    heading(level: 2, labels.extras)
    stack(spacing: 3.6mm, ..form.options.map(tick))
  }
  block(above: 10mm, form.declaration)
  blanks(form.signature, 20mm)
}))

#let slip(form) = block(width: 100%, inset: (top: 6mm), stroke: (top: (paint: colour.muted, thickness: 0.6pt, dash: "dashed")), {
  block(below: 2.8mm, text(size: 11pt, fill: colour.ink, bold(form.title)))
  block(below: 4.5mm, form.lead)
  grid(columns: (1fr, 1fr), gutter: 3.6mm, ..(form.choices + form.options).map(tick))
  blanks(form.blanks + form.signature, 10mm)
})

#let handout(sheet, trip) = page(margin: (top: 19mm, bottom: 13mm), header-ascent: 6mm, footer: none, {
  set text(size: 9.5pt)
  set par(leading: 0.55em)
  fitted(165mm, 192mm, {
    block(below: 3.5mm, kicker(dotted((sheet.audience, trip.name).filter(it => it != ""))))
    display(sheet.title, 26pt)
    v(6mm, weak: true)
    summary(trip, sheet.picture, sheet.title, sheet.price_notes, 4.5mm)
    let days = sheet.days.map(((number, title)) => (text(fill: colour.ink, bold(number)), title))
    block(above: 7mm, grid(
      columns: (1fr, 1fr),
      column-gutter: 9mm,
      {
        heading(level: 2, outlined: false, labels.itinerary)
        pairs(days, 0.8em)
        heading(level: 2, outlined: false, labels.excluded)
        items(sheet.excluded, "–", gap: 0.7em)
      },
      heading(level: 2, outlined: false, labels.included) + items(sheet.included, "✓", gap: 0.7em),
    ))
    block(above: 6mm, small(sheet.small_print))
  })
  place(bottom, fitted(165mm, 68mm, slip(sheet.slip)))
})
