"""Prints every character that utf8proc knows, with its case folded as support/unicode.c does it."""

import ctypes
import ctypes.util
import json

STABLE, COMPOSE, CASEFOLD = 1 << 1, 1 << 3, 1 << 10
UNASSIGNED, SURROGATE, PRIVATE_USE = 0, 28, 29
utf8proc = ctypes.CDLL(ctypes.util.find_library("utf8proc"))


def fold(letter):
    text, result = letter.encode(), ctypes.c_char_p()
    options = STABLE | COMPOSE | CASEFOLD
    utf8proc.utf8proc_map(text, ctypes.c_ssize_t(len(text)), ctypes.byref(result), options)
    return result.value.decode()


skipped = (UNASSIGNED, SURROGATE, PRIVATE_USE)
codes = [code for code in range(1, 0x110000) if utf8proc.utf8proc_category(code) not in skipped]
print(json.dumps([(chr(code), fold(chr(code))) for code in codes]))
