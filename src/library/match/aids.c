#include "match/aids.h"

#include <string.h>

void aids_mark(Aids *aids, Aid aid, unsigned ply) {
    aids->bits[aid][ply / 8] |= (uint8_t)(1U << ply % 8);
}

bool aids_at(const Aids *aids, Aid aid, unsigned ply) {
    return aids->bits[aid][ply / 8] >> ply % 8 & 1;
}

bool aids_any(const Aids *aids, Aid aid) {
    static const Aids none;
    return memcmp(aids->bits[aid], none.bits[aid], sizeof none.bits[aid]) != 0;
}

void aids_take_back(Aids *aids, unsigned ply) {
    Aids kept = {0};
    for (Aid aid = AID_HINT; aid <= AID_TAKEBACK; aid++) {
        for (unsigned marked = 0; marked < MAX_PLIES; marked++) {
            if (aids_at(aids, aid, marked)) {
                aids_mark(&kept, aid, marked < ply ? marked : ply);
            }
        }
    }
    aids_mark(&kept, AID_TAKEBACK, ply);
    *aids = kept;
}

const char *aid_name(Aid aid) {
    return aid == AID_HINT ? "hints" : "takebacks";
}

void write_aid_plies(const Aids *aids, Aid aid, Text *text) {
    unsigned end = aids_any(aids, aid) ? MAX_PLIES : 0;
    for (unsigned ply = 0, count = 0; ply < end; ply++) {
        if (aids_at(aids, aid, ply)) {
            text_addf(text, "%s%u", count++ > 0 ? " " : "", ply);
        }
    }
}

bool aid_plies_read(Span plies, Aid aid, Aids *aids) {
    for (Span word = span_next_word(&plies); word.length > 0; word = span_next_word(&plies)) {
        uint64_t ply = 0;
        if (!span_to_number(word, MAX_PLIES - 1, &ply)) {
            return false;
        }
        aids_mark(aids, aid, (unsigned)ply);
    }
    return true;
}

void write_aids(const Aids *aids, Text *text) {
    bool hints = aids_any(aids, AID_HINT);
    bool takebacks = aids_any(aids, AID_TAKEBACK);
    if (hints || takebacks) {
        text_addf(text, " (with %s%s%s)", hints ? aid_name(AID_HINT) : "",
                  hints && takebacks ? " and " : "", takebacks ? aid_name(AID_TAKEBACK) : "");
    }
}
