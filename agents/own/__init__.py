"""A developer's own Agent Framework agents, asked and checked like models and partners."""
