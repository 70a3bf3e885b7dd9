/* `arena run`. */
#include "arena/run.h"
#include "cli/arena_report.h"
#include "cli/bots.h"
#include "cli/entrants.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "system/stamp.h"
#include "terminal/progress.h"

#include <string.h>

enum { USUAL_SPRT_GAMES = 20000, USUAL_SPRT_ELO = 30, MAX_ROUNDS = 1000 };

static bool read_format(const char *typed, Format *format, Error *error) {
    for (unsigned known = 0; typed && known < FORMATS; known++) {
        if (span_is(span_trim(span_of(typed)), format_names[known])) {
            *format = (Format)known;
            return true;
        }
    }
    return !typed || fail(error, ERROR_USAGE,
                          "--format is round-robin, gauntlet or swiss, not '%.40s'", typed);
}

static bool read_missing_rule(const char *typed, Plan *plan, Error *error) {
    if (!typed) {
        return true;
    }
    Span word = span_trim(span_of(typed));
    plan->missing = span_is(word, "keep") ? KEEP_MISSING : WITHDRAW_MISSING;
    if (!span_is(word, "keep") && !span_is(word, "withdraw")) {
        return fail(error, ERROR_USAGE, "--missing is keep or withdraw, not '%.40s'", typed);
    }
    return plan->update || fail(error, ERROR_USAGE, "--missing goes with --update");
}

static bool read_shard(const char *typed, Plan *plan, Error *error) {
    Span parts[2];
    uint64_t shard = 1;
    uint64_t shards = 1;
    bool ok = !typed || (span_split(span_of(typed), '/', parts, 2) == 2 &&
                         span_to_number(parts[1], MAX_SHARDS, &shards) &&
                         span_to_number(parts[0], shards, &shard) && shard >= 1);
    plan->shard = (uint32_t)shard;
    plan->shards = (uint32_t)shards;
    return ok || fail(error, ERROR_USAGE,
                      "--shard is K/N, with K from 1 to N and N at most %d, not '%.40s'",
                      MAX_SHARDS, typed);
}

static bool check_plan(const Plan *plan, Error *error) {
    const char *fault = NULL;
    if (plan->entries.count < PLAYERS) {
        fault = "name a file for the results and then at least two bots, or give --submissions or "
                "a --roster";
    } else if (plan->settings.games % 2 != 0) {
        fault = "--games must be even: each deal is played from both sides";
    } else if (plan->settings.rounds > 0 && plan->settings.format != SWISS) {
        fault = "--rounds goes with --format swiss";
    } else if (plan->settings.sprt_elo > 0 && plan->entries.count != PLAYERS) {
        fault = "--sprt compares exactly two bots";
    } else if (plan->shards > 1 &&
               (plan->settings.format == SWISS || plan->settings.sprt_elo > 0)) {
        fault = "--shard needs a fixed schedule, which --format swiss and --sprt do not have";
    }
    return !fault || fail(error, ERROR_USAGE, "%s", fault);
}

static bool read_plan(const Args *args, Plan *plan, Error *error) {
    bool sprt = args->options[OPTION_SPRT] || args->options[OPTION_SPRT_ELO];
    plan->settings.games = sprt ? USUAL_SPRT_GAMES : plan->settings.games;
    plan->settings.sprt_elo = sprt ? USUAL_SPRT_ELO : 0;
    plan->update = args->options[OPTION_UPDATE] != NULL;
    plan->skip_broken = args->options[OPTION_SKIP_BROKEN] != NULL;
    return read_rules(args, &plan->rules, error) &&
           read_format(args->options[OPTION_FORMAT], &plan->settings.format, error) &&
           read_missing_rule(args->options[OPTION_MISSING], plan, error) &&
           read_shard(args->options[OPTION_SHARD], plan, error) &&
           option_number(args, OPTION_GAMES, 2, MAX_TOURNAMENT_GAMES, &plan->settings.games,
                         error) &&
           option_number(args, OPTION_ROUNDS, 1, MAX_ROUNDS, &plan->settings.rounds, error) &&
           option_number(args, OPTION_SPRT_ELO, 1, 400, &plan->settings.sprt_elo, error) &&
           read_seed_and_jobs(args, &plan->settings.seed, &plan->jobs, error) &&
           read_bot_limits(args, &plan->settings.limits, error) &&
           read_entrants(args, 1, false, plan, error) && check_plan(plan, error);
}

static bool looks_like_a_bot(const char *typed) {
    static const char *const results[] = {"arena", "db", "sqlite", NULL};
    static const char *const programs[] = {"py", "js", "mjs", "sh",  "jar", "java",
                                           "rb", "pl", "lua", "exe", NULL};
    static const char level[] = "computer:";
    Words words = {0};
    Error ignored;
    if (span_is_any(extension_of(typed), results) || !words_split(&words, typed, &ignored)) {
        return false;
    }
    /* One plain word is taken for a file even if a program has that name, as with "test". */
    bool runs = words.count > 1 && program_exists(words.words[0]);
    for (size_t i = 0; i < words.count; i++) {
        runs = runs || span_is_any(extension_of(words.words[i]), programs);
    }
    return runs || span_is((Span){typed, strnlen(typed, sizeof level - 1)}, level);
}

/* If the user forgot FILE, we would create a file named after the first bot and leave that bot out.
 * A file that exists needs no check here: it is refused later unless it holds a tournament. */
static bool check_file_name(const char *path, Error *error) {
    return stamp_of(path).size > 0 || !looks_like_a_bot(path) ||
           fail(error, ERROR_USAGE,
                "'%.80s' looks like a bot: name a file for the results before the bots, such as "
                "cup.arena",
                path);
}

bool run_arena_run(const Args *args, Error *error) {
    ProgressBar bar;
    Plan plan;
    plan_set_defaults(&plan);
    plan.reporter = terminal_reporter(&bar);
    bool ok = check_one_output(args, error) && read_plan(args, &plan, error) &&
              check_file_name(args->words[0], error) && arena_run(&plan, args->words[0], error) &&
              print_standings(args, 1, error);
    plan_free(&plan);
    return ok;
}
