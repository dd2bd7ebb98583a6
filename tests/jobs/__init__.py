"""Twenty whole jobs with their catalogue. They are model-written and model-labelled."""
