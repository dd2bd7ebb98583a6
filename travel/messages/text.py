"""Words in both languages, since planner and customer may each read another."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Sprache = Literal["de", "en"]


class Text(BaseModel):
    """One sentence in German and English."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    de: str
    en: str

    def __call__(self, sprache: Sprache) -> str:
        return self.de if sprache == "de" else self.en

    @classmethod
    def same(cls, words: str) -> "Text":
        """A name or a quotation, which is not translated."""
        return cls(de=words, en=words)
