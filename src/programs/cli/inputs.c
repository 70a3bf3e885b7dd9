#include "cli/inputs.h"

#include "cli/text_files.h"
#include "referee/referee.h"
#include "scenario/built_in.h"
#include "scenario/scenario.h"
#include "system/clock.h"
#include "system/entropy.h"
#include "system/file.h"
#include "system/threads.h"

#include <stdlib.h>
#include <unistd.h>

bool database_path(const Args *args, Text *path, Error *error) {
    const char *given =
        args->options[OPTION_DB] ? args->options[OPTION_DB] : getenv("UNDERBOSS_DB");
    if (given && given[0]) {
        text_add(path, given);
    } else if (args->options[OPTION_DB]) {
        return fail(error, ERROR_USAGE, "--db needs the name of a file");
    } else if (!file_user_path("XDG_DATA_HOME", ".local/share", "underboss.db", path)) {
        return refuse(error, "there is no home folder to keep matches in: use --db FILE");
    }
    return succeeded(path->status, error);
}

Store *open_store(const Args *args, Access access, Error *error) {
    Text path = {0};
    Store *store = database_path(args, &path, error) ? store_open(path.data, access, error) : NULL;
    text_free(&path);
    return store;
}

bool read_match_id(const char *word, uint32_t *id, Error *error) {
    return word_number(word, "a match id", 0, UINT32_MAX, id, error);
}

/* If there are several problems, it prints one on each line, and the error only says how many. */
static bool check_scenario(const TextFile *file, Rules *rules, Error *error) {
    Problems problems = {0};
    scenario_check(text_file_span(file), rules, &problems);
    unsigned count = problems.count;
    if (count > 1) {
        fputs(text_string(&problems.lines), stderr);
    }
    bool ok = problems_finish(&problems, error);
    if (count > 1 && error->kind != ERROR_SYSTEM) {
        error_set(error, ERROR_REFUSED, "it has %u problems, %s listed above", count,
                  count > MOST_PROBLEMS_KEPT ? "of which the first are" : "which are");
    }
    return ok;
}

bool read_scenario(const Args *args, const char *path, Rules *rules, Error *error) {
    Span built_in = scenario_built_in(path);
    if (built_in.length > 0 && access(path, F_OK) != 0) {
        return scenario_parse(built_in, rules, error);
    }
    TextFile file = {.path = path};
    bool ok = read_text_file(args, &file, MAX_SCENARIO_BYTES, error) &&
              check_scenario(&file, rules, error);
    return finish_text_file(&file, ok, NULL, error);
}

bool read_rules(const Args *args, Rules *rules, Error *error) {
    rules_standard(rules);
    return !args->options[OPTION_SCENARIO] ||
           read_scenario(args, args->options[OPTION_SCENARIO], rules, error);
}

bool check_one_output(const Args *args, Error *error) {
    return options_exclusive(args, OPTION_JSON, OPTION_CSV, error) &&
           options_exclusive(args, OPTION_JSON, OPTION_HTML, error) &&
           options_exclusive(args, OPTION_CSV, OPTION_HTML, error);
}

bool read_seed_and_jobs(const Args *args, uint32_t *seed, uint32_t *jobs, Error *error) {
    *seed = 1;
    *jobs = core_count();
    return option_number(args, OPTION_SEED, 0, UINT32_MAX, seed, error) &&
           option_number(args, OPTION_JOBS, 1, MAX_JOBS, jobs, error);
}

bool with_match(const Args *args, Access access, MatchFunction *use, Error *error) {
    uint32_t id = 0;
    Store *store =
        read_match_id(args->words[0], &id, error) ? open_store(args, access, error) : NULL;
    StoredMatch stored = {0};
    bool ok = store && referee_load(store, id, &stored, error) && use(args, store, &stored, error);
    match_free(&stored.match);
    store_close(store);
    return ok;
}

Seat user_seat(void) {
    const char *login = getenv("USER");
    Seat seat;
    Error ignored;
    return login && person_seat(login, &seat, &ignored) ? seat : seat_of(SEAT_PERSON, "Player");
}

bool read_chosen_number(const Args *args, OptionId option, uint32_t *number, Error *error) {
    *number = daily_seed();
    return options_exclusive(args, option, OPTION_DAILY, error) &&
           (args->options[OPTION_DAILY] || args->options[option] || random_deal(number, error)) &&
           option_number(args, option, 0, UINT32_MAX, number, error);
}
