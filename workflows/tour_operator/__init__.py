"""What belongs to the operator and to no customer: its set-up, and its running numbers."""

PARTITION = "~veranstalter"
"""No mandantId can be spelled like this."""
