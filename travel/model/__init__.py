"""The trade's values: request, directives, brief, options, prices and draft."""
