/* The calls that search. Each worker has a module of its own, so these statics are not shared. */
#include "call.h"
#include "coach/hint.h"
#include "engine/levels.h"
#include "engine/train.h"
#include "engine/weights.h"
#include "game/notation.h"
#include "game/rules_hash.h"
#include "match/import.h"
#include "views/practice.h"
#include "views/review.h"

#include <stdlib.h>

static Span weights;
static Network *network;
static Search *search;

/* The last full review, against which other moves are tried. */
static struct {
    bool is_made;
    Record record;
    Review review;
} reviewed;

void use_weights(const char *bytes, size_t length) {
    weights = (Span){bytes, length};
}

/* The page's weights are only for its own rules. For a match under other rules, this trains a
 * network quickly, as `play` does. */
static Network *network_for(const Rules *rules) {
    Network *made = network_new(rules);
    if (made && !network_read(made, weights)) {
        Training training = training_of_moves(rules, QUICK_TRAINING_MOVES);
        if (train(made, &training) != UB_OK) {
            network_free(made);
            return NULL;
        }
    }
    return made;
}

static bool prepare_for(Call *call, const Rules *rules) {
    if (network && rules_hash(&network->rules) == rules_hash(rules)) {
        network->rules = *rules; /* Rules with the same hash can differ in their names. */
    } else {
        network_free(network);
        network = network_for(rules);
        reviewed.is_made = false;
    }
    search = search ? search : search_new();
    return (network && search) || fail_no_memory(&call->error);
}

static bool prepare(Call *call) {
    return prepare_for(call, call->match.rules);
}

bool call_choose(Call *call) {
    const Match *match = &call->match;
    const Seat *computer = match_computer_to_move(match);
    if (!computer) {
        return fail(&call->error, ERROR_STALE, "it is not the computer's turn");
    }
    if (!prepare(call)) {
        return false;
    }
    SearchResult found = search_at_level(search, network, &match->position, computer->level, NULL);
    put_string(&call->answer, "move", move_name(match->rules, found.line.moves[0]));
    put_number(&call->answer, "nodes", (int64_t)found.nodes);
    return true;
}

bool call_hint(Call *call) {
    if (!call_command(call, COMMAND_HINT, &(NextStep){0}) || !prepare(call)) {
        return false;
    }
    Record record = match_record(&call->match, call->match.game_count - 1);
    put_object(&call->answer, "hint");
    put_hint(&call->answer, &(Coach){search, network, NODES_PER_HINT}, &record);
    put_end(&call->answer);
    return true;
}

static bool make_review(Call *call, const Record *record, bool is_quick) {
    Coach coach =
        review_coach(search, network, is_quick ? NODES_PER_QUICK_REVIEW : NODES_PER_REVIEW);
    bool ok = review_game(&coach, record, (Progress){0}, &reviewed.review, &call->error);
    reviewed.is_made = ok && !is_quick;
    reviewed.record = *record;
    return ok;
}

static bool read_finished_game(Call *call, Record *record) {
    return call_game(call, record) && review_check_finished(record, &call->error) && prepare(call);
}

bool call_review(Call *call) {
    Field level_field = field_key(&call->request, "level");
    bool is_quick = call_flag(call, "quick");
    Level level = {0};
    uint32_t game = 0;
    Record record;
    if ((field_is_given(&level_field) && !field_level(&level_field, &level, &call->error)) ||
        !call_number(call, "game", &game) || !read_finished_game(call, &record) ||
        !make_review(call, &record, is_quick)) {
        return false;
    }
    put_review(&call->answer, call->id, game - 1, &record, &reviewed.review,
               (Level[]){level, level});
    put_bool(&call->answer, "refined", !is_quick);
    return true;
}

bool call_trial(Call *call) {
    Record record;
    unsigned index = 0;
    Move move = MOVE_NONE;
    if (!read_finished_game(call, &record) || !call_move_count(call, &record, &index) ||
        !record_read_other_move(&record, index, call_text(call, "move"), &move, &call->error)) {
        return false;
    }
    bool is_known = reviewed.is_made && records_same_game(&reviewed.record, &record);
    if (!is_known && !make_review(call, &record, false)) {
        return false;
    }
    Coach coach = review_coach(search, network, NODES_PER_REVIEW);
    put_trial(&call->answer, &coach, &record, &reviewed.review.evaluation, index, move);
    return true;
}

bool call_puzzle(Call *call) {
    Rules rules;
    rules_standard(&rules);
    Puzzle puzzle;
    uint32_t seed = 0;
    return call_number(call, "seed", &seed) && puzzle_make(&rules, seed, &puzzle, &call->error) &&
           put_solving(&call->answer, &puzzle, call_text(call, "moves"), call_text(call, "then"),
                       &call->error);
}

bool call_theme(Call *call) {
    Rules rules;
    TrackRecord track_record;
    CommonestTheme found;
    if (!call_track_record(call, &rules, &track_record) || !prepare_for(call, &rules) ||
        !succeeded(find_commonest_theme(search, network, &track_record.recent, &found),
                   &call->error)) {
        return false;
    }
    put_commonest_theme(&call->answer, &found);
    return true;
}
