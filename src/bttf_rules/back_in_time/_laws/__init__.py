"""The laws of Back in Time. Each module writes those of one subject into the book."""

from ..._laws.book import Book
from .._state import State

BOOK = Book[State]("bit.")
