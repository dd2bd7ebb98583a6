"""Runs BERT-like encoders on the CPU, for the router and for the trained reader."""
