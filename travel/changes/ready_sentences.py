"""The sentence for each subject of `phrases.toml`, as it is said to "Sie" and to "du"."""

from travel.messages import say, say_as

SENTENCES = {
    "jubilaeum": (
        say(
            "Warm congratulations on your anniversary; we are delighted to be planning this "
            "trip for you."
        ),
        say_as(
            "du",
            "Warm congratulations on your anniversary; we are delighted to be planning this "
            "trip for you.",
        ),
    ),
    "geburtstag": (
        say("We send you our very best wishes for the birthday."),
        say_as("du", "We send you our very best wishes for the birthday."),
    ),
    "weihnachten": (
        say("We wish you a merry Christmas and restful holidays."),
        say_as("du", "We wish you a merry Christmas and restful holidays."),
    ),
    "neujahr": (
        say("We wish you all the best for the new year."),
        say_as("du", "We wish you all the best for the new year."),
    ),
    "ostern": (say("We wish you a happy Easter."), say_as("du", "We wish you a happy Easter.")),
    "genesung": (
        say("We wish you a speedy recovery."),
        say_as("du", "We wish you a speedy recovery."),
    ),
    "erfolg": (say("We wish you every success."), say_as("du", "We wish you every success.")),
    "glueckwunsch": (
        say("Warm congratulations on your success."),
        say_as("du", "Warm congratulations on your success."),
    ),
    "treue": (
        say("Thank you very much for your trust and your loyalty."),
        say_as("du", "Thank you very much for your trust and your loyalty."),
    ),
    "geduld": (say("Thank you for your patience."), say_as("du", "Thank you for your patience.")),
    "telefonat": (
        say("Thank you, too, for the pleasant conversation."),
        say_as("du", "Thank you, too, for the pleasant conversation."),
    ),
    "verspaetung": (
        say("We apologise for keeping you waiting for this offer."),
        say_as("du", "We apologise for keeping you waiting for this offer."),
    ),
    "vorfreude": (
        say("We very much look forward to having you and your group travel with us."),
        say_as("du", "We very much look forward to having you and your group travel with us."),
    ),
    "einfach": (
        say(
            "Nothing is booked yet. We will first ask whether everything is free. Do you "
            "like the offer? Then please write to us. We are happy to explain anything."
        ),
        say_as(
            "du",
            "Nothing is booked yet. We will first ask whether everything is free. Do you "
            "like the offer? Then please write to us. We are happy to explain anything.",
        ),
    ),
    "herzlich": (
        say(
            "We have really enjoyed putting this trip together, and we hope you like it. "
            "Just get in touch if there is anything else you would like! The offer is "
            "without obligation and subject to availability."
        ),
        say_as(
            "du",
            "We have really enjoyed putting this trip together, and we hope you like it. "
            "Just get in touch if there is anything else you would like! The offer is "
            "without obligation and subject to availability.",
        ),
    ),
    "sachlich": (
        say(
            "The offer is without obligation and subject to availability. We remain at your "
            "disposal for any questions."
        ),
        say_as(
            "du",
            "The offer is without obligation and subject to availability. We remain at your "
            "disposal for any questions.",
        ),
    ),
}
