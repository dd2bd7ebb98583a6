"""A run's own record gets its version and its standing offer."""

from memory.stores.records import Body


def lauf(body: Body) -> Body:
    approvals = body["freigaben"]
    accepted = [one for one in approvals if one["versand"] == "angenommen"]
    for earlier in accepted[:-1]:
        earlier["versand"] = "ersetzt"
    body |= {"version": 1, "letzte_revision": body["revision"], "angebot": None}
    if approvals:
        body["angebot"] = (offer := approvals[-1])["revision"]
        if body["status"] == "abgelehnt":  # Only its follow-up was rejected.
            is_due = offer["versand"] in (None, "gesendet")
            body |= {"status": "freigegeben", "revision": offer["revision"], "plan": None}
            body |= {
                "hinweise": [],
                "fehler": None,
                "frist": offer["gueltig_bis"] if is_due else None,
            }
    if body["status"] != "abgelehnt":
        body |= {"laeuft_ab": None, "ablauf_offen": "nein"}
    return body
