"""The reader without a model. It takes forms, and wordings that leave no doubt."""
