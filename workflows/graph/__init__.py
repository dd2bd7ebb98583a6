"""The Agent Framework workflow: its edges, its nodes, hand-overs to agents, and endings."""
