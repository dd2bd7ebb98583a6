"""What carries out passes through the graph: this process, or workers."""
