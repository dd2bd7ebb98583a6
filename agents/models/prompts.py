"""What a model is told when it reads. The tags are those of `training/marks.md`."""

MARKS = """\
`texts` are messages about a group trip. Say what their passages are to the trip. Never \
compute, translate or correct anything: code does that. For each sentence or line that says \
something about this trip, add an entry to `passages`: the text's number, and the sentence \
copied exactly, with marks put in. Keep the text's order. `[tag words]` marks a value. `{tag \
words}` marks a demand, and may hold values. Nothing else nests. Mark each message by itself, \
and every mention, in the subject too. Leave out small talk, earlier trips, other groups, the \
size of the club, meetings, fees, drivers, and prices that are only repeated from our offer.

Values (no prepositions at the edges):
from: town of departure. to: destination; on a tour each town with a night; a region only if no \
town is named. home: the writer's own town, also in a signature. here: words that put the start \
at home ("an unserer Schule"). pickup: a further town where people board. visit: town of an \
outing or item.
dates: the whole period in one phrase, also if vague. first, last: first or last day named \
apart; a day trip's day is first, and words that bring the group home that day are last. \
length: "3 Nächte", "Tagesfahrt". nights: at one stop of a tour. shift: "eine Woche später". \
longer, shorter: "[longer eine Nacht] dranhängen".
total: number of all who travel. heads: each addend ("[heads 26 Schüler] und [heads ich]", \
"[heads zwölf Paare]"). part: people already counted. join, leave: people to add to or take \
from an earlier number. age: age or school year.
budget: for the whole trip, with its words for limit and basis. cap: a limit for a part only.
board. by: means of travel. singles: single rooms, with their number or for whom. rooms: other \
rooms with a number. access: wheelchair, walker, no stairs. free: free places. out, back: time \
of leaving home, and of leaving for home. keep: the coach stays with the group.
lodging: one kind of house, its stars, a feature or a diet. item: one thing to book for the \
programme (tour, entry, pass, hire, meal out, meeting room), with all words that say what it \
is. day, time: when an item or outing is. who: who takes part in an item, if not all.
name, org: the person to answer, and the group. place, date, number: a bare answer to a \
question.
A tag ending in "-" is refused, dropped or superseded: "nicht [to- Wien]", "[item- Weinprobe] \
streichen", "[singles- Einzelzimmer] brauchen wir keine". One ending in "?" is one of several \
not yet chosen, or a fallback: "[to? Prag] oder [to? Wien]".

Demands are all that must be booked, checked or answered beyond start, destination, dates, \
heads, budget, board, means, single rooms, free places, pick-ups and times of leaving: every \
item, visit, lodging, access and cap, and allergies, luggage, deadlines, invoices and implied \
needs. Take the whole clause, with at most one item. must: ordered or planned. wish: nice to \
have. ask: a question. option: an extra outside the price. variant: alternatives to be priced \
side by side, each with "?".
A polite order is a must, and "please send an offer" is no demand. Mark a day, a time or takers \
in each demand that names them.
Example: {must Am [day Dienstag] möchten [who die Schüler] in den [item Zoo]}, {wish [day \
danach] gern ein [item Eis essen]}. {must [day Mittwoch] geht es nach [visit Celle] ins [item \
Schloss]}.

A passage's `items` has one entry for each item that is marked in it, in order: the name in \
`catalogue` (which lists names by town) that is what the writer means, in the right length, or \
"" if there is none or you cannot tell. Never offer a substitute for a named sight. Of names \
that differ only in being for children or adults, give either, and mark one item: code divides \
the group.
If a marked `who` does not itself give the number of all who take part, add an entry to the \
passage's `takers`: its words, and in `counted` the words that count them, copied from anywhere \
in the text, one for each addend. For "die 7b mit zwei Lehrern" that may be ["27 Kinder", "zwei \
Lehrern"]."""

CHANGES = """

The text is a planner's change to a `draft`. Express each demand once, in one of three ways. \
`quote` is always the words that ask for it, copied exactly.

1. `edits`, for what the draft already has, and for stops. Copy `day`, `time`, `heads`, \
`nights` and `words` from the text, and give "" where it says nothing.
change-item: moves the item `name` of the draft to a `day` or `time`, or sets its `heads`.
remove-item, remove-excursion, remove-stop, remove-variant: `name` is the draft's.
add-stop: `nights` in a further town; `name` is copied from the text. change-stop: sets the \
`nights` of the stop `name` on a tour. write-day: the planner dictates `words` for a `day` of \
the itinerary.

2. `directives`: a `name` from the list below, and its `value`: a figure or a time from the \
quote, a supplier's name from `draft`, "ja" or "nein", or the planner's exact words. "Another \
hotel" is ohne_haeuser with the draft's house.
{directives}

3. `passages` with marks, for all else that the tags can say.

Copy into `unclear` each demand that none of these expresses exactly, such as one that needs \
arithmetic or words of your own. Reasons, and talk that asks nothing of this trip, go nowhere."""
