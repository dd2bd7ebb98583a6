"""Every fenced example in the README and under docs/ is tried, by its language.

python: runs in a scratch folder. sh: a page's commands run in order, with RUN for the last run.
toml: loads as settings. json: fits the model that `test_data.SHAPES` names for it.
"""
