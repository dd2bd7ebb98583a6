from dataclasses import replace

from benchmarks.labelled.changes import effects
from travel.changes import Unverstanden, interpret


def changed(stand, rolle, text):
    outcome = interpret(rolle, text, stand)
    if isinstance(outcome, Unverstanden):
        return {}
    return effects(stand.lesung.anfrage, outcome.lesung.anfrage, outcome.vorgaben)


def after(stand, rolle, text):
    outcome = interpret(rolle, text, stand)
    return replace(stand, lesung=outcome.lesung, vorgaben=outcome.vorgaben)
