"""What several pages call the keys that are stored."""

from travel.messages import say

PER = {
    "person": say("per person"),
    "gruppe": say("for the group"),
}
STANDS = {
    "erfuellt": say("Met"),
    "verfehlt": say("Passed over"),
    "offen": say("Open"),
    "bestaetigt": say("Confirmed"),
    "verzichtet": say("Waived"),
}
VERSAND = {
    "gesendet": say("Sent"),
    "angenommen": say("Accepted"),
    "abgesagt": say("Declined"),
}
CONSTRAINTS = {
    "data_location": say("Data location"),
    "language": say("Language"),
    "max_cost": say("Highest cost of a call"),
    "max_latency_ms": say("Longest response time (ms)"),
}
