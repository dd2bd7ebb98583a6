#import "stationery.typ": *
#import "front.typ": cover, letter
#import "chapter.typ": *
#import "comparison.typ": comparison
#import "figures.typ": prices, terms
#import "forms.typ": acceptance, handout
#show: stationery

#cover
#letter
#if offer.comparison != none { comparison(offer.comparison) }

#for trip in offer.chapters {
  pagebreak(weak: true)
  heading(if trip.name == "" { labels.glance } else { trip.name })
  block(below: 9mm, summary(trip, trip.route, labels.map, trip.price_notes, 6mm))
  trip.towns.map(feature).join()
  itinerary(trip)
  for (title, features) in ((labels.houses, trip.houses), (labels.carrier, trip.carrier)) {
    if features.len() > 0 { heading(title) + features.map(feature).join() }
  }
  if trip.wishes.len() > 0 { wishes(trip) }
  services(trip)
  prices(trip)
}

#if offer.about.len() > 0 { heading(labels.about) + offer.about.map(par).join() }

// What fits on one page is not parted.
#let whole(body) = context block(
  above: 11mm,
  breakable: measure(block(width: 165mm, body)).height > 247mm,
  body,
)
#whole({
  heading(labels.terms)
  if offer.chapters.len() > 1 { block(below: 4mm, sticky: true, small(labels.shared_terms)) }
  terms(offer.terms)
})
#for trip in offer.chapters.filter(it => it.terms.len() > 0) {
  whole(heading(level: 2, dotted((trip.name, labels.own_terms))) + terms(trip.terms))
}

#acceptance(offer.acceptance)
#for (sheet, trip) in offer.handouts.zip(offer.chapters) { handout(sheet, trip) }
