/* `arena run`, `arena report` and `arena copy`. */
#include "arena/entrants.h"
#include "arena/roster.h"
#include "arena/run.h"
#include "arena/standings.h"
#include "arena/standings_html.h"
#include "cli/bots.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "cli/text_files.h"
#include "store/backup.h"
#include "support/utf8.h"
#include "system/stamp.h"
#include "terminal/progress.h"
#include "terminal/screen.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_SPRT_GAMES = 20000, USUAL_SPRT_ELO = 30, MAX_ROUNDS = 1000, NAME_WIDTH = 28 };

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

static bool read_shard(const char *typed, Tournament *tournament, Error *error) {
    Span parts[2];
    uint64_t shard = 1;
    uint64_t shards = 1;
    bool ok = !typed || (span_split(span_of(typed), '/', parts, 2) == 2 &&
                         span_to_number(parts[1], MAX_SHARDS, &shards) &&
                         span_to_number(parts[0], shards, &shard) && shard >= 1);
    tournament->shard = (uint32_t)shard;
    tournament->shards = (uint32_t)shards;
    return ok || fail(error, ERROR_USAGE,
                      "--shard is K/N, with K from 1 to N and N at most %d, not '%.40s'",
                      MAX_SHARDS, typed);
}

/* Null if all are ASCII. */
static const char *accented_name(const Tournament *tournament) {
    for (unsigned bot = 0; bot < tournament->entrant_count; bot++) {
        const char *name = tournament->entrants[bot].name.text;
        if (utf8_length(name) < strlen(name)) {
            return name;
        }
    }
    return NULL;
}

static bool read_roster(const Args *args, Tournament *tournament, Error *error) {
    TextFile file = {.path = args->options[OPTION_ROSTER]};
    bool ok = read_text_file(args, &file, MAX_ROSTER_BYTES, error) &&
              roster_read(text_file_span(&file), tournament, error);
    return finish_text_file(&file, ok, accented_name(tournament), error);
}

static bool read_entrants(const Args *args, Tournament *tournament, Error *error) {
    bool ok = true;
    for (int i = 1; ok && i < args->word_count; i++) {
        ok = add_entrant(tournament, NULL, args->words[i], error);
    }
    ok = ok && (!args->options[OPTION_ROSTER] || read_roster(args, tournament, error));
    name_entrants(tournament);
    return ok &&
           (tournament->entrant_count >= PLAYERS ||
            fail(error, ERROR_USAGE,
                 "name a file for the results and then at least two bots, or give a --roster"));
}

static bool check_plan(const Plan *plan, Error *error) {
    const char *fault = NULL;
    if (plan->games % 2 != 0) {
        fault = "--games must be even: each deal is played from both sides";
    } else if (plan->rounds > 0 && plan->format != SWISS) {
        fault = "--rounds goes with --format swiss";
    } else if (plan->sprt_elo > 0 && plan->tournament.entrant_count != PLAYERS) {
        fault = "--sprt compares exactly two bots";
    } else if (plan->tournament.shards > 1 && (plan->format == SWISS || plan->sprt_elo > 0)) {
        fault = "--shard needs a fixed schedule, which --format swiss and --sprt do not have";
    }
    return !fault || fail(error, ERROR_USAGE, "%s", fault);
}

static bool read_plan(const Args *args, Plan *plan, Error *error) {
    bool sprt = args->options[OPTION_SPRT] || args->options[OPTION_SPRT_ELO];
    plan->games = sprt ? USUAL_SPRT_GAMES : plan->games;
    plan->sprt_elo = sprt ? USUAL_SPRT_ELO : 0;
    plan->skip_broken = args->options[OPTION_SKIP_BROKEN] != NULL;
    return read_rules(args, &plan->tournament.rules, error) &&
           read_format(args->options[OPTION_FORMAT], &plan->format, error) &&
           read_shard(args->options[OPTION_SHARD], &plan->tournament, error) &&
           option_number(args, OPTION_GAMES, 2, MAX_TOURNAMENT_GAMES, &plan->games, error) &&
           option_number(args, OPTION_ROUNDS, 1, MAX_ROUNDS, &plan->rounds, error) &&
           option_number(args, OPTION_SPRT_ELO, 1, 400, &plan->sprt_elo, error) &&
           read_seed_and_jobs(args, &plan->seed, &plan->jobs, error) &&
           read_bot_terms(args, &plan->terms, error) &&
           read_entrants(args, &plan->tournament, error) && check_plan(plan, error);
}

static void write_table(const Standings *standings, Text *text) {
    const Tournament *tournament = &standings->tournament;
    text_add(
        text,
        DIM "  #  Bot                             Won    Lost Forfeits    Elo    95% interval" PLAIN
            "\n");
    for (unsigned i = 0; i < standings->count; i++) {
        const Standing *row = &standings->rows[i];
        text_addf(text, "%3u  ", i + 1);
        add_clipped(text, tournament->entrants[row->bot].name.text, NAME_WIDTH);
        pad_to(text, NAME_WIDTH + 6);
        text_addf(text, "%6u %7u %s%8u" PLAIN BOLD " %+6d" PLAIN " %+6d to %+5d\n", row->wins,
                  row->losses, row->forfeits > 0 ? RED : "", row->forfeits, row->elo, row->elo_low,
                  row->elo_high);
    }
    Text line = {0};
    write_summary(standings, &line);
    add_wrapped(text, text_string(&line));
    for (const Entrant *entrant = tournament->entrants;
         entrant < tournament->entrants + tournament->entrant_count; entrant++) {
        if (entrant->left_out) {
            text_clear(&line);
            text_addf(&line, "Left out: %s %s", entrant->name.text, entrant->left_out);
            add_wrapped(text, text_string(&line));
        }
    }
    text_free(&line);
}

static bool print_standings(const Args *args, unsigned files, Error *error) {
    Standings standings = {0};
    bool ok = standings_load(&standings, args->words, files, error);
    if (ok && args->options[OPTION_JSON]) {
        JsonWriter json = object_writer(INDENTED);
        put_standings(&json, &standings);
        ok = print_json(&json, error);
    } else if (ok) {
        Text text = {0};
        (args->options[OPTION_CSV]    ? write_standings_csv
         : args->options[OPTION_HTML] ? write_standings_html
                                      : write_table)(&standings, &text);
        ok = print_text(&text, error);
    }
    /* CSV has no place to say so, and marks should not be given with a shard missing. */
    if (ok && args->options[OPTION_CSV] && !standings_complete(&standings)) {
        fprintf(stderr, "Incomplete: %u of %u games.\n", standings.tally->games,
                standings.tournament.planned);
    }
    standings_free(&standings);
    return ok;
}

static bool has_ending(const char *name, const char *const *endings) {
    const char *dot = strrchr(name, '.');
    for (; dot && *endings; endings++) {
        if (span_is(span_of(dot + 1), *endings)) {
            return true;
        }
    }
    return false;
}

static bool looks_like_a_bot(const char *typed) {
    static const char *const results[] = {"arena", "db", "sqlite", NULL};
    static const char *const programs[] = {"py", "js", "mjs", "sh",  "jar", "java",
                                           "rb", "pl", "lua", "exe", NULL};
    static const char level[] = "computer:";
    Words words = {0};
    Error ignored;
    if (has_ending(typed, results) || !words_split(&words, typed, &ignored)) {
        return false;
    }
    /* One plain word is taken for a file even if a program has that name, as with "test". */
    bool runs = words.count > 1 && program_exists(words.words[0]);
    for (size_t i = 0; i < words.count; i++) {
        runs = runs || has_ending(words.words[i], programs);
    }
    return runs || span_is((Span){typed, strnlen(typed, sizeof level - 1)}, level);
}

/* A forgotten FILE would otherwise make a file named after the first bot, and leave that bot out.
 * One that exists is refused anyway, unless it is a tournament. */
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
    tournament_free(&plan.tournament);
    return ok;
}

bool run_arena_report(const Args *args, Error *error) {
    return check_one_output(args, error) &&
           print_standings(args, (unsigned)args->word_count, error);
}

bool run_arena_copy(const Args *args, Error *error) {
    return backup_make(args->words[0], &tournament_schema, args->words[1], error);
}
