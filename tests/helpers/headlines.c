#include "helpers/headlines.h"

#include "game/notation.h"
#include "helpers/headline_reading.h"
#include "helpers/test.h"

#include <ctype.h>
#include <math.h>

enum { MOST_PATTERNS = 200 };

static const char *patterns[MOST_PATTERNS];
static unsigned pattern_count;

unsigned clauses_checked(void) {
    return pattern_count;
}

Verdict judge(const char *pattern, bool is_true) {
    unsigned index = 0;
    while (index < pattern_count && patterns[index] != pattern) {
        index++;
    }
    assert_true(index < MOST_PATTERNS);
    patterns[index] = pattern;
    pattern_count += index == pattern_count;
    return is_true ? SAID_TRULY : SAID_FALSELY;
}

static bool read_player(Reading *r, unsigned player) {
    unsigned named = 0;
    return SCAN(&r->rest, "#%u", &named) ? named == player
                                         : SCAN(&r->rest, "they") || SCAN(&r->rest, "them");
}

static bool read_gang(Reading *r) {
    r->is_city = false;
    return SCAN(&r->rest, "#%u", &r->gang)
               ? r->gang >= PLAYERS
               : r->gang >= PLAYERS && (SCAN(&r->rest, "them") || SCAN(&r->rest, "that gang"));
}

static bool read_city(Reading *r) {
    r->is_city = true;
    return SCAN(&r->rest, "$%u", &r->city) || SCAN(&r->rest, "that city");
}

bool read_pattern(Reading *reading, const char *pattern) {
    Reading r = *reading;
    unsigned *numbers[] = {&r.a, &r.b, &r.c};
    unsigned count = 0;
    bool fits = true;
    for (const char *at = pattern; fits && *at; at++) {
        if (at[0] == '%' && at[1] == 'u') {
            at++;
            fits = isdigit(*r.rest) && SCAN(&r.rest, "%u", numbers[count++]);
        } else if (*at == 'M' || *at == 'R') {
            fits = read_player(&r, *at == 'M' ? r.me : r.rival);
        } else if (*at == '@' || *at == '$') {
            fits = (*at == '@' ? read_gang : read_city)(&r);
        } else {
            fits = *r.rest != '\0' && tolower(*r.rest++) == *at;
        }
    }
    *reading = fits ? r : *reading;
    return fits;
}

bool can_gain(const Reading *reading, const Position *position, Move move) {
    return allows_move(reading->rules, position, move) &&
           (move_kind(move) != ATTACK ||
            position->mobs[position->ply % 2].power > position->mobs[move_target(move)].power);
}

unsigned points_scored(const Reading *r, const Position *position) {
    bool has_bonus = position->ply == 2 * r->rules->weeks && !position_has_wipe_out(position);
    return position->players[r->me].score - r->now.players[r->me].score -
           (has_bonus ? position->mobs[r->me].wealth / r->rules->wealth_per_point : 0);
}

int wealth_paid(const Reading *r, const Position *position) {
    const Mob *mob = &position->mobs[r->me];
    return (int)(r->now.mobs[r->me].wealth + mob->land * r->rules->city_income) - (int)mob->wealth;
}

unsigned moves_to_come(const Reading *r, const Position *position) {
    return position_is_over(position)
               ? 0
               : (2 * r->rules->weeks - position->ply + (position->ply % 2 == r->me)) / 2;
}

/* The advised move's target is what "them" and "it" then refer to. */
static void note_target(Reading *r) {
    unsigned target = move_target(r->better);
    r->gang = move_kind(r->better) == ATTACK && target >= PLAYERS ? target : r->gang;
    r->city = move_kind(r->better) == CONQUER ? target : r->city;
}

/* Reads the advised move as an order. */
static bool read_order(Reading *r) {
    Move move = r->better;
    unsigned target = move_target(move);
    MoveKind kind = move_kind(move);
    char order[64];
    if (kind == ATTACK && target == r->gang && read_pattern(r, "attack them")) {
        return true;
    }
    if (kind == EAT || kind == BUY) {
        snprintf(order, sizeof order, "%s the %s", kind_name(kind), target_name(r->rules, move));
    } else if (kind == RECRUIT || kind == REST) {
        snprintf(order, sizeof order, "%s", kind_name(kind));
    } else {
        snprintf(order, sizeof order, "%s %s%u", kind == STEAL ? "rob" : kind_name(kind),
                 kind == PROMOTE   ? "&"
                 : kind == CONQUER ? "$"
                                   : "#",
                 target);
    }
    if (strncmp(r->rest, order, strlen(order)) != 0 || isalnum(r->rest[strlen(order)])) {
        return false;
    }
    r->rest += strlen(order);
    note_target(r);
    return true;
}

static Verdict check_subject(Reading *r) {
    MoveKind kind = move_kind(r->worse);
    char goods[32];
    if (SCAN(&r->rest, "buying the %31[a-z] ", goods)) {
        return judge("buying", move_aimed_at(r->rules, BUY, span_of(goods)) == r->worse);
    }
    CLAUSE("recruiting ", kind == RECRUIT)
    CLAUSE("resting ", kind == REST)
    CLAUSE("that promotion ", kind == PROMOTE)
    CLAUSE("that attack ", kind == ATTACK)
    CLAUSE("that heist ", kind == STEAL)
    CLAUSE("that meal ", kind == EAT)
    CLAUSE("taking $ ", r->worse == MOVE_CONQUER + r->city)
    CLAUSE("that ", true)
    return NOT_SAID;
}

static unsigned worth_of_last_named(const Reading *r) {
    return r->is_city ? r->now.city_values[r->city]
                      : (unsigned)r->now.mobs[r->gang].power + r->now.mobs[r->gang].land;
}

static Verdict check_common(Reading *r) {
    unsigned horizon = r->now.ply / 2 + WEEKS_TO_PROVE;
    horizon = horizon < r->rules->weeks ? horizon : r->rules->weeks;
    CLAUSE("worth %u point", r->a == worth_of_last_named(r))
    CLAUSE("costs about %u point", r->a == (unsigned)lroundf(r->cost))
    CLAUSE("and falls about %u point short", r->a == (unsigned)lroundf(r->cost))
    CLAUSE("and every %u score a point at the end", r->a == r->rules->wealth_per_point)
    CLAUSE("nothing can then stop M from wiping R out",
           oracle_wipes_out(r->rules, &r->after, r->me, r->rival, horizon, false))
    CLAUSE("and winning the game", true)
    CLAUSE("R threaten to wipe M out",
           oracle_wipes_out(r->rules, &r->rested, r->rival, r->me, horizon, false) &&
               !oracle_wipes_out(r->rules, &r->after, r->rival, r->me, horizon, false))
    CLAUSE("the heat blocks R next attack",
           move_kind(r->better) == ATTACK && !allows_move(r->rules, &r->after, MOVE_ATTACK + r->me))
    return NOT_SAID;
}

static Check *check_for(Move move) {
    static Check *const checks[MOVE_KINDS] = {
        [RECRUIT] = check_power, [PROMOTE] = check_power,    [ATTACK] = check_attack,
        [STEAL] = check_heist,   [CONQUER] = check_conquest, [EAT] = check_strength,
        [BUY] = check_weapon,    [REST] = check_strength};
    return checks[move_kind(move)];
}

/* Reads clauses up to the end of the sentence, or of the headline if `to_the_end`. */
static bool read_clauses(Reading *r, Check *first, Check *second, bool to_the_end) {
    for (;;) {
        r->rest += strspn(r->rest, to_the_end ? " ,:." : " ,");
        if (*r->rest == '\0' || *r->rest == '.') {
            r->rest += strspn(r->rest, ". ");
            return true;
        }
        Verdict verdict = check_common(r);
        verdict = verdict == NOT_SAID ? first(r) : verdict;
        if ((verdict == NOT_SAID ? second(r) : verdict) != SAID_TRULY) {
            return false;
        }
    }
}

static bool read_loss(Reading *r) {
    return check_subject(r) == SAID_TRULY && read_clauses(r, check_loss, check_lack, false);
}

static bool read_purpose(Reading *r) {
    Check *check = check_for(r->better);
    return read_clauses(r, check, check, true);
}

static bool read_hint(Reading *r) {
    return read_order(r) && read_purpose(r);
}

static bool read_mistake(Reading *r) {
    if (!read_loss(r)) {
        return false;
    }
    if (read_pattern(r, "better was to ") || read_pattern(r, "better in the long run was to ")) {
        return read_hint(r);
    }
    return read_order(r) &&
           (read_pattern(r, " instead, for the long run") || read_pattern(r, " instead")) &&
           read_purpose(r);
}

static bool read_solution(Reading *r) {
    return read_pattern(r, "solved! the key was to ") && read_order(r) &&
           read_pattern(r, " first") && read_purpose(r);
}

/* A try's first sentence only ranks the move. What follows it is about the board. */
static bool skip_ranking(Reading *r) {
    r->rest += strcspn(r->rest, ".");
    r->rest += strspn(r->rest, ". ");
    return *r->rest != '\0';
}

static bool read_praise(Reading *r) {
    note_target(r);
    return skip_ranking(r) && read_purpose(r);
}

static bool read_warning(Reading *r) {
    return skip_ranking(r) && read_loss(r) && *r->rest == '\0';
}

unsigned count_words(const char *words) {
    unsigned count = 0;
    for (Span rest = span_of(words); span_next_word(&rest).length > 0;) {
        count++;
    }
    return count;
}

/* `worse` is null if the headline is about one move. */
static void assert_reads(bool (*read)(Reading *), const Table *table, const Headline *headline,
                         const KeyMoves *better, const KeyMoves *worse, float cost) {
    const Rules *rules = table->rules;
    Shorthand text = shorthand_of_headline(table, headline->reader, headline->text);
    Reading r = {.rest = text.words,
                 .rules = rules,
                 .me = table->position.ply % 2,
                 .rival = 1 - table->position.ply % 2,
                 .better_line = better,
                 .worse_line = worse,
                 .better = better->moves[0],
                 .worse = worse ? worse->moves[0] : MOVE_NONE,
                 .now = table->position,
                 .rested = after_move(rules, table->position, MOVE_REST),
                 .cost = cost};
    r.after = after_move(rules, r.now, r.better);
    r.otherwise = worse ? after_move(rules, r.now, r.worse) : r.now;
    assert_in_range(count_words(headline->text), 1, 25);
    if (!read(&r)) {
        Text position = {0};
        write_position(rules, &r.now, &position);
        print_error("%s\n%s\nis unknown, or false just before: %s\n", text_string(&position),
                    headline->text, r.rest);
        text_free(&position);
        assert_true(false);
    }
}

void assert_hint_is_true(const Table *table, const Explanation *hint) {
    assert_reads(read_hint, table, &hint->headline, &hint->lines[0], NULL, 0);
}

void assert_mistake_is_true(const Table *table, const Explanation *mistake, float cost) {
    assert_reads(read_mistake, table, &mistake->headline, &mistake->lines[1], &mistake->lines[0],
                 cost);
}

void assert_trial_is_true(const Table *table, const Trial *trial, const KeyMoves *best) {
    const Headline *headline = &trial->explanation.headline;
    const KeyMoves *tried = &trial->explanation.lines[0];
    if (trial->result == TRIED_BEST) {
        assert_reads(read_praise, table, headline, tried, NULL, 0);
    } else {
        assert_reads(read_warning, table, headline, best, tried, trial->points_lost);
    }
}

void assert_solution_is_true(const Table *table, const Explanation *solution) {
    assert_reads(read_solution, table, &solution->headline, &solution->lines[0], NULL, 0);
}
