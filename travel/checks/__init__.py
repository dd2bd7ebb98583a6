"""The pruefer's checks. They work from the rates that a draft holds, with their own arithmetic."""

from travel.checks.approval import check_at_approval
from travel.checks.draft import check
from travel.checks.finding import of_variant
from travel.checks.todays_rates import rates_of

__all__ = ["check", "check_at_approval", "of_variant", "rates_of"]
