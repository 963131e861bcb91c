"""The laws of Back in Time. Each module writes those of one subject into the book."""

from ..._laws.book import Book

BOOK = Book("bit.")
