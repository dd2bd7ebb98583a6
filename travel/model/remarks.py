"""Assumptions about how a draft was worked out. The planner reads them; the customer does not."""

from travel.messages import say

SUITED_LODGING = say("The kind of lodging was chosen to suit the group.")
ESTIMATED_DISTANCE = say("The distance is an estimate.")
FOR_THE_PLANNER = (SUITED_LODGING, ESTIMATED_DISTANCE)
