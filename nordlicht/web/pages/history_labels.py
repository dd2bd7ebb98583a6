"""What the history calls events, tasks, and the router's reasons."""

from travel.messages import say

EVENTS = {
    "eingereicht": say("Request submitted"),
    "beantwortet": say("Answer entered"),
    "korrigiert": say("Values corrected"),
    "annahme_gesetzt": say("Values assumed"),
    "aenderung_verlangt": say("Change asked for"),
    "unverstanden": say("Change not understood"),
    "bearbeitet": say("Draft edited"),
    "gewaehlt": say("Alternative taken"),
    "angebot_erfasst": say("Supplier's quote entered"),
    "bestaetigt": say("Must confirmed"),
    "verzichtet": say("Must waived"),
    "neu_geplant": say("Planned again"),
    "freigabe_erteilt": say("Approval given"),
    "aussage_ergaenzt": say("Statement added"),
    "gesendet": say("Marked as sent"),
    "angenommen": say("Accepted by the customer"),
    "abgesagt": say("Declined by the customer"),
    "abgelehnt": say("Rejected"),
    "fortgesetzt": say("Resumed after an interruption"),
    "checkpoint_verworfen": say("Taken up afresh from the store"),
    "verweigert": say("A write was denied"),
    "ausgefallen": say("An agent failed"),
    "rueckfrage": say("Questions are open"),
    "kein_angebot": say("No offer possible"),
    "wartet_auf_freigabe": say("Draft ready for review"),
    "freigegeben": say("Completed"),
    "fehlgeschlagen": say("Failed"),
}
TASKS = {
    "lesen": say("read the request"),
    "aufteilen": say("shared out the work"),
    "suchen": say("searched"),
    "kalkulieren": say("costed the trip"),
    "schreiben": say("wrote the text"),
    "pruefen": say("checked the draft"),
    "festhalten": say("recorded the result"),
    "merken": say("read the statement"),
}
NO_ROUTE = {
    "no_eligible_target": say("No agent was eligible."),
    "no_semantic_match": say("No agent fitted well enough."),
}
FELL_OUT = {
    "status": say("Not active"),
    "policy": say("Against the customer's policy"),
    "required_capabilities": say("Without the capability"),
    "constraints": say("Against a constraint"),
    "preferences": say("Also eligible"),
    "failed": say("Failed before"),
}
