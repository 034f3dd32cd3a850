"""Arabic judgments, after Abu Shamma and others, "Information Extraction from Arabic Law Documents".

Importing this package is cheap: the web process needs `normalise.fold`, and every upload `is_arabic`.
"""

from nlp.analysis import Analysis
from nlp.arabic.language import is_arabic
from nlp.document import Document

__all__ = ["analyze_arabic", "is_arabic", "warm_up"]


def analyze_arabic(document: Document) -> Analysis:
    from nlp.arabic.judgment import analyse_judgment

    return analyse_judgment(document)


def warm_up() -> None:
    """Load the models, so that the first judgment does not wait for them."""
    from nlp.arabic.pos import load_tagger

    load_tagger()
