"""Says what each word of an opinion's front page and closing lines is. The caption and the record read it."""

from nlp.front_page.labelling import read_front_page
from nlp.front_page.labels import Label
from nlp.front_page.page import FrontPage, Item, Run

__all__ = ["FrontPage", "Item", "Label", "Run", "read_front_page"]
