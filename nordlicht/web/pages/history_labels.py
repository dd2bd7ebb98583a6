"""What the history calls tasks and the router's reasons."""

from travel.messages import say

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
