#include "support/spelling.h"

#include <string.h>

/* Only this many bytes of a word are compared, to bound the work. */
enum { LONGEST = 40 };

static size_t least(size_t left, size_t right) {
    return left < right ? left : right;
}

static bool same(Span left, size_t i, Span right, size_t j) {
    return ascii_lower(left.start[i - 1]) == ascii_lower(right.start[j - 1]);
}

/* The fewest insertions, deletions, changes and swaps of neighbours between two words. */
static size_t edit_distance(Span left, Span right) {
    size_t rows = least(left.length, LONGEST);
    size_t columns = least(right.length, LONGEST);
    size_t edits[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            edits[i][j] = least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                                edits[i - 1][j - 1] + !same(left, i, right, j));
            if (i > 1 && j > 1 && same(left, i, right, j - 1) && same(left, i - 1, right, j)) {
                edits[i][j] = least(edits[i][j], edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits[rows][columns];
}

void spelling_offer(Spelling *spelling, const char *candidate) {
    Span whole = span_of(candidate);
    Span start = {candidate, least(whole.length, spelling->typed.length)};
    /* An abbreviation counts as half a typo, so that "conq" suggests "conquer:6" and not "rest". */
    size_t distance = least(2 * edit_distance(spelling->typed, whole),
                            2 * edit_distance(spelling->typed, start) + 1);
    if (!spelling->nearest || distance < spelling->distance) {
        spelling->nearest = candidate;
        spelling->distance = distance;
    }
}

bool spelling_is_near(const Spelling *spelling) {
    size_t typos = (least(spelling->typed.length, LONGEST) + 1) / 4;
    return spelling->nearest && spelling->typed.length > 1 &&
           spelling->distance <= typos * SPELLING_ONE_TYPO + 1;
}
