"""The laws of Dice Through Time. Each module writes those of one subject into the book."""

from ..._laws.book import Book
from .._state import State

BOOK = Book[State]("dtt.")
