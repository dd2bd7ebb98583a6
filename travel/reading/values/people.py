"""How many people a passage counts, and of which kind."""

import re
from dataclasses import dataclass
from typing import Literal

from travel.language.folding import says, whole_words
from travel.language.numbers import ONE, counts

Sort = Literal["child", "escort", "other"]

_CHILD = r"""\w*kind(?:er|ern)?|kids|\w*schüler\w*|sus|\w*jugendl\w*|konfi\w*|firmling\w*|
    ministrant\w+|
    mädchen|jungen|jungs|buben|\w+klässler\w*|teen\w*|enkel\w*|child(?:ren)?|pupils?|boys|girls|
    scouts"""
_ESCORT = r"""\w*lehr(?:er|kr|pers)\w*|\w*begleit\w*|\w*betreu\w+|\w*trainer\w*|teamer\w*|erzieh\w+|
    aufsicht\w*|\w*leit(?:er|ung)\w*|referendar\w*|teachers?|chaperones?|staff|leaders?|escorts?"""
_NO_COUNT = r"""(?:klassen?|jahrgang|jahrgangs|stufe|year|grade|u|ü|unter|über|under|over|
    aged?) ?\d\d?(?:[a-f]|(?![\d.]| [a-z]{4}))|(?<=\d )(?:year|grade) \d\d?|
    \d\d?[a-f]|\d\d?\.(?= |$)|\d\d?(?: ?(?:-|bis|und|to) ?\d\d?)?[ -]?(?:jahren?|jährige\w*|
    years(?: old)?|year[ -]olds?|j\.)"""
_PAIRS = r"\w*paaren?|ehepaar|pärchen|couples?|\w+paar|doppelzimmer\w*|dz"
_TWO = (
    r"zwillinge\w*|twins|(?:meine|unsere|seine|ihre)n? (?:schwieger|groß)?eltern|"
    r"my parents|wir beiden?"
)
UNITS = r"""\w*klassen?|\w*gruppen?|\w*mannschaft(?:en)?|\w*familien?|kursen?|teams?|bussen?|
    \w*zimmern?|
    class(?:es)?|groups?|famil(?:y|ies)|\w*chören?|abteilungen"""
_EACH = r"je|jeweils|pro|per|à|a(?= \d)|each|zu(?= \d)|of(?= \d)|x|mal|×"
_ONESELF = (
    r"ich|er|sie|mich|mir|selbst|i|me|myself|meine[r]? wenigkeit|einer?|jemand|"
    r"someone|herrn?|frau|mrs?|ms|dr"
)
_SINGULAR = r"""\w+in|\w*frau|braut|\w*mutter|\w*tochter|\w*schwester|\w+kraft|\w*person|\w+ung|
    oma|tante|
    mama|nichte|cousine|\w*mann|chef|bräutigam|dirigent|pfarrer|pastor|kantor|physio|opa|mum|dad|
    conductor|busbegleitung|chorleiter"""
_MANY = r"\w+[^s]s|staff|children|people|some|several|few|parents|family"


@dataclass(frozen=True)
class People:
    most: int | None
    """None if the words give no number."""
    least: int | None = None
    sort: Sort = "other"
    units: int | None = None
    """So many classes or groups."""
    is_per_unit: bool = False


def sort_of(words: str) -> Sort:
    return "escort" if says(_ESCORT, words) else "child" if says(_CHILD, words) else "other"


def people(words: str) -> People:
    """`words` are plain."""
    sort = sort_of(words)
    words = re.sub(r"^(\d+)\.$", r"\1", words)
    words = re.sub(r"(?<=\d)(?=x\d|er\b)|(?<=\dx)(?=\d)", " ", words)
    bare = whole_words(_NO_COUNT).sub(" ", words)
    words = (
        bare
        if re.search(r"\d", bare) or not says(r"(?:über|unter|over|under) \d+", words)
        else words
    )
    words = re.sub(
        r"\(([^()]*)\)?", lambda x: "" if re.search(r"\d", words[: x.start()]) else x[0], words
    )
    numbers, pairs = counts(words), 2 if says(_PAIRS, words) else 1
    if says(r"\d+[.,]\d\d?|\d+e\d+", words):
        return People(None)
    if span := says(
        r"(\d+) ?(?:-|bis|to|oder|or|/) ?(?:\w+\.? )?(\d+)|(?:zwischen|between) (\d+) \w+ (\d+)",
        words,
    ):
        least, most = sorted(int(number) for number in span.groups() if number)
        rest = sum(numbers) - least - most
        return People(most * pairs + rest, least * pairs + rest, sort)
    if says(_EACH, words) and numbers:
        return _multiplied(words, numbers, sort)
    if numbers[1:] and says(rf"^(?:\w+ )?\d+ (?:\w+ )?(?:{UNITS})", words) and pairs == 1:
        return People(sum(numbers[1:]), None, sort, units=numbers[0])
    is_a_unit = says(rf"(?:\d+|{ONE}|beiden?) (?:\w+ )?(?:{UNITS})", words) and pairs == 1
    is_sized = says(rf"\d+ (?:köpfig|er|person)\w*|{_CHILD}|{_ESCORT}", words)
    if len(numbers) == 1 and is_a_unit and not is_sized:
        return People(None, None, sort, units=numbers[0])
    if numbers:
        extra = len(re.findall(rf"(?:und|and|plus|\+) (?:{ONE}|ich|me)\b", words))
        extra += bool(says(r"(?:mit|und|with|and) (?:ihre[rm]|unsere[rm]) \w+(?:in|kraft)$", words))
        return People(sum(numbers[:1]) * pairs + sum(numbers[1:]) + extra, None, sort)
    return People(_unnumbered(words, pairs), None, sort)


def _multiplied(words: str, numbers: list[int], sort: Sort) -> People:
    if len(numbers) > 1:
        if len(numbers) == 1 + numbers[0] > 2 and not says("je|jeweils|each|à", words):
            return People(sum(numbers[1:]), None, sort, units=numbers[0])
        each = sum(numbers[1:]) + len(re.findall(rf"(?:und|and|plus) {ONE}\b", words))
        is_turned = says(rf"^(?:je|jeweils) \d+.* \d+ (?:{UNITS})", words)
        return People(numbers[0] * each, None, sort, units=numbers[-1 if is_turned else 0])
    if says(rf"(?:\d+|beiden?) (?:\w+ )?(?:{UNITS}).* {ONE} \w+", words):
        return People(numbers[0], None, sort, units=numbers[0])
    is_each = bool(says(r"je|jeweils|pro|per|each|à", words))
    return People(numbers[0], None, sort, is_per_unit=is_each)


def _unnumbered(words: str, pairs: int) -> int | None:
    parts = [part.strip() for part in re.split(r",| (?:und|and|&|mit|samt|nebst) ", words)]
    each = [_one_or_two(part, pairs) for part in parts if part]
    return sum(one for one in each if one) if each and all(each) else None


def _one_or_two(words: str, pairs: int) -> int | None:
    if says(_TWO, words) or says(r"\w+paar|couple(?! of)", words):
        return 2
    if pairs > 1:
        return None
    if says(
        rf"^(?:{_ONESELF}|der|dem|das|da|unsa|unser|mein|sein|ihr|\w+em)|(?:{_SINGULAR})$", words
    ):
        return 1
    if says(r"^(?:den|unseren|meinen|seinen|ihren) .*[^n]$", words):
        return 1
    return (
        1 if says("^(?:the|our|my|his|her)", words) and not says(f"(?:{_MANY})$", words) else None
    )
