#import "stationery.typ": *
#import "chapter.typ": *
#show: stationery

// The letter

#block(below: 13mm, if offer.logo_mm != none {
  image(read("logo", encoding: none), width: offer.logo_mm * 1mm, alt: offer.firm)
} else {
  text(font: serif, size: 21pt, fill: colour.ink, offer.firm)
})

#grid(
  columns: (1fr, 66mm),
  column-gutter: 10mm,
  if offer.recipient.len() > 0 {
    let sender = (offer.firm, offer.contact.at(0, default: "")).join(" · ")
    block(below: 4mm, text(size: 7.5pt, fill: colour.muted, sender))
    offer.recipient.join(linebreak())
  },
  pad(left: 6mm, text(size: 9.5pt, pairs(offer.reference, 0.75em))),
)

#block(above: 16mm, below: 9mm, {
  set par(leading: 0.4em)
  let size = if offer.title.clusters().len() > 60 { 21pt } else { 28pt }
  text(font: serif, size: size, fill: colour.ink, offer.title)
})

#offer.salutation

#offer.opening.map(par).join()

#if offer.amendment.len() > 0 {
  block(stroke: (left: 2pt + colour.ink), inset: (left: 4mm, y: 1mm), offer.amendment.join(linebreak()))
}

#block(spacing: 8mm, offer.chapters.map(summary).join())

#offer.closing.map(par).join()

#block(above: 6mm, breakable: false)[#offer.regards \ #bold(offer.firm)]

#if offer.enclosure != "" { block(above: 7mm, small(offer.enclosure)) }

// The trip

#metadata(none) <end-of-letter>
#context if locate(<end-of-letter>).page() == 1 { pagebreak() }
#set text(size: 10pt)
#set par(leading: 0.62em)

#for (index, trip) in offer.chapters.enumerate() {
  if trip.name != "" {
    if index > 0 { pagebreak(weak: true) }
    block(above: 12mm, below: 0mm, sticky: true, {
      text(font: serif, size: 24pt, fill: colour.ink, trip.name)
    })
  }
  heading(offer.labels.itinerary)
  itinerary(trip)
  services(trip)
  prices(trip)
  if trip.assumptions.len() > 0 {
    heading(level: 2, offer.labels.assumptions)
    items(trip.assumptions, text(fill: colour.ink, "•"))
  }
  if trip.terms.len() > 0 {
    heading(level: 2, offer.labels.own_terms)
    terms(trip.terms)
  }
}

// The terms begin a page of their own, unless that would leave the page before mostly empty.
#metadata(none) <end-of-prices>
#context if offer.chapters.len() > 1 or locate(<end-of-prices>).position().y > 120mm {
  pagebreak(weak: true)
}
#heading(offer.labels.terms)
#if offer.chapters.len() > 1 { block(below: 4mm, small(offer.labels.shared_terms)) }
#terms(offer.terms)
