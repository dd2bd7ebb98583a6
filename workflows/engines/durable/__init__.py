"""The engine for many machines: passes run on workers, through the Durable Task Scheduler."""
