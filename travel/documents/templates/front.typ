// The cover and the letter.
#import "stationery.typ": *

// DIN 5008, form B: the window is 85 × 45 mm, 20 mm from the left and 45 mm from the top.
#let window(reference) = {
  place(dx: 25mm, dy: 16mm, block(height: 22mm, align(horizon, emblem)))
  place(dx: 25mm, dy: 52mm, block(height: 8mm, align(bottom, fitted(78mm, 6mm, {
    text(size: 7pt, fill: colour.muted, head.sender)
  }))))
  place(dx: 25mm, dy: 64mm, fitted(78mm, 25mm, {
    set par(leading: 0.52em)
    stacked(head.recipient)
  }))
  let planner = if head.planner.len() > 0 { ((labels.planner, stacked(head.planner)),) }
  place(dx: 125mm, dy: 52mm, fitted(72mm, 44mm, text(size: 9pt, pairs(reference + planner, 0.8em))))
}

// With a postal address, the cover begins like the letter, so that it can lie on top in the envelope.
#let cover = page(margin: 0pt, header: none, footer: none, background: none, fill: colour.deep, {
  let pale = white.transparentize(30%)
  let (top, end, title) = if head.by_post { (96mm, 221mm, 32mm) } else { (38mm, 203mm, 46mm) }
  place(rect(width: 100%, height: top, fill: white, stroke: none))
  place(dx: 25mm, dy: 6mm, block(width: 165mm, marks))
  if head.by_post { window(()) } else {
    place(dx: 25mm, dy: 11mm, block(height: 22mm, align(horizon, emblem)))
  }
  place(dy: top, image(offer.cover, width: 210mm, height: end - top, alt: offer.title))
  if offer.cover.ends-with(".svg") {
    // Strips, since not every viewer can draw a gradient's transparency.
    let strip = (end - top) / 275
    for n in range(1, 41) {
      let (veil, above) = (colour.deep.transparentize(100% - 100% / (41 - n)), (40 - n) * strip)
      place(dy: end - above, rect(width: 100%, height: above + 1mm, fill: veil))
    }
  }
  set text(fill: white)
  place(dx: 25mm, dy: 257mm - title, block(height: title, align(horizon, fitted(165mm, title - 2mm, {
    block(below: 6mm, text(size: 11pt, fill: pale, head.reference.first().join(" ")))
    // A title of two lines breaks before its destination, not within it.
    let long = offer.title.clusters().len() in range(28, 50)
    show regex(" (nach|to) "): it => if long { linebreak() + it.text.trim(at: start) } else { it }
    display(offer.title, 38pt, fill: white)
  }))))
  let facts = ((labels.period, offer.period.replace(" / ", "\n")), (labels.customer, head.customer))
  place(dx: 25mm, dy: 262mm, {
    block(below: 5mm, line(length: 165mm, stroke: 0.5pt + white.transparentize(65%)))
    fitted(165mm, 20mm, grid(
      columns: (58mm, 1fr),
      ..facts
        .filter(((_, value)) => value != "")
        .map(((name, value)) => {
          block(below: 2.6mm, text(size: 9pt, fill: pale, name))
          text(size: 13pt, value)
        }),
    ))
  })
})

#let folds = for (height, length) in ((105mm, 4mm), (148.5mm, 6mm), (210mm, 4mm)) {
  place(top + left, dx: 4mm, dy: height, line(length: length, stroke: 0.4pt + colour.muted))
}

#let imprint = footer(grid(
  columns: head.imprint.map(_ => 1fr) + (auto,),
  column-gutter: 5mm,
  ..head.imprint.map(stacked),
  page-count,
))

#let letter = page(margin: (bottom: 34mm), footer: imprint, background: band + folds, {
  place(dx: -25mm, dy: -22mm, block(width: 210mm, window(head.reference)))
  v(81mm)
  display(offer.title, 20pt)
  block(above: 3mm, below: 9mm, text(fill: colour.muted, offer.period))
  set text(size: 10.5pt)
  set par(leading: 0.68em, spacing: 1.35em)
  (offer.salutation, ..offer.opening).map(par).join()
  if offer.amendment.len() > 0 {
    block(stroke: (left: 2pt + colour.ink), inset: (left: 4mm, y: 1mm), stacked(offer.amendment))
  }
  offer.closing.map(words => block(sticky: words == offer.closing.last(), words)).join()
  block(above: 6mm, breakable: false, {
    block(below: 5mm, offer.regards)
    stacked((bold(head.signed.first()), ..head.signed.slice(1)))
    if offer.enclosures.len() > 0 { block(above: 6mm, small(stacked(offer.enclosures))) }
  })
})
