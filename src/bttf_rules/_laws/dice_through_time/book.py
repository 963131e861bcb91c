"""The book that the modules beside this one write their laws into."""

from ..book import Book

BOOK = Book("dtt.")
