#include "balance/study.h"

#include "balance/games.h"
#include "computer/weights.h"
#include "game/deal.h"
#include "system/threads.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEEP = 4, SHALLOW = 2 };

typedef struct {
    double count, sum, squares;
} Sample;

static void observe(Sample *sample, double value) {
    *sample = (Sample){sample->count + 1, sample->sum + value, sample->squares + value * value};
}

static Interval mean_interval(Sample sample) {
    double mean = sample.sum / fmax(sample.count, 1);
    double variance = fmax(sample.squares - sample.sum * mean, 0) / fmax(sample.count - 1, 1);
    double margin = Z_95 * sqrt(variance / fmax(sample.count, 1));
    return (Interval){mean, fmax(mean - margin, 0), mean + margin};
}

static void add(Study *study, Section section, const char *key, const char *label, bool is_share,
                Sample sample) {
    Measure *measure = &study->measures[study->count++];
    *measure = (Measure){.section = section,
                         .is_share = is_share,
                         .has_sample = sample.count > 0,
                         .interval = is_share ? share_interval(sample.sum, sample.count)
                                              : mean_interval(sample)};
    snprintf(measure->key, sizeof measure->key, "%s", key);
    snprintf(measure->label, sizeof measure->label, "%s", label);
}

static void measure_gameplay(const GameSummary *games, Study *study) {
    Sample first = {0}, on_score = {0}, tied = {0}, wiped = {0}, weeks = {0}, margin = {0},
           comebacks = {0}, takeovers = {0};
    for (const GameSummary *game = games; game < games + study->games; game++) {
        observe(&first, game->winner == 0);
        observe(&on_score, game->margin > 0);
        observe(&tied, game->margin == 0 && !game->wipe_out);
        observe(&wiped, game->wipe_out);
        observe(&weeks, ceil(game->plies / 2.0));
        observe(&comebacks, game->comeback);
        observe(&takeovers, game->takeovers);
        if (!game->wipe_out) {
            observe(&margin, game->margin);
        }
    }
    study->first_mover_wins = (uint32_t)first.sum;
    add(study, FAIRNESS, "first_mover", "The first mover wins", true, first);
    add(study, GAMEPLAY, "ends_on_score", "Won on score", true, on_score);
    add(study, GAMEPLAY, "ends_on_tie_break", "Won on a tie-break", true, tied);
    add(study, GAMEPLAY, "ends_in_wipe_out", "Won by a wipe-out", true, wiped);
    add(study, GAMEPLAY, "weeks", "Length in weeks", false, weeks);
    add(study, GAMEPLAY, "margin", "Margin, without wipe-outs", false, margin);
    add(study, GAMEPLAY, "comebacks", "Won from behind at half time", true, comebacks);
    add(study, GAMEPLAY, "takeovers", "Gangs taken over", false, takeovers);
}

static void name_group(const Rules *rules, Move group, char name[MOVE_NAME_SIZE]) {
    MoveKind kind = move_kind(group);
    const char *target = kind != ATTACK && kind != STEAL ? ""
                         : move_target(group) < PLAYERS  ? ":rival"
                                                         : ":gang";
    snprintf(name, MOVE_NAME_SIZE, "%s%s",
             kind == EAT || kind == BUY ? move_name(rules, group) : kind_name(kind), target);
}

static void measure_opening(const Rules *rules, const GameSummary *games, Study *study) {
    uint32_t firsts[MOVE_NONE + 1] = {0};
    Move commonest = MOVE_REST;
    Sample different = {0};
    for (uint32_t i = 0; i < study->games; i++) {
        Move first = games[i].opening[0];
        commonest = ++firsts[first] > firsts[commonest] ? first : commonest;
        if (i % 2 == 1) {
            observe(&different, memcmp(games[i].opening, games[i - 1].opening, OPENING_PLIES) != 0);
        }
    }
    name_group(rules, commonest, study->commonest_first);
    add(study, OPENING, "commonest_first_move", "The commonest first move", true,
        (Sample){study->games, firsts[commonest], 0});
    add(study, OPENING, "openings_differ", "Two games open differently", true, different);
}

static void measure_uses(const Rules *rules, const GameSummary *games, Study *study) {
    for (MoveSet moves = rules->tables.all_moves; moves;) {
        Move group = moves_take(&moves);
        Sample uses = {0};
        for (uint32_t i = 0; move_group(group) == group && i < study->games; i++) {
            observe(&uses, games[i].uses[group]);
        }
        char name[MOVE_NAME_SIZE];
        char key[MOVE_NAME_SIZE + 8];
        name_group(rules, group, name);
        snprintf(key, sizeof key, "uses_%s", name);
        if (uses.count > 0) {
            add(study, USES, key, name, false, uses);
        }
    }
}

typedef struct {
    const StudyOptions *options;
    const char *title;
    uint64_t seed;
    Network *network;
    Study *study;
} StudyRun;

static GameSummary *run_series(const StudyRun *run, const char *stage, Series series) {
    char label[64];
    snprintf(label, sizeof label, "%s: %s", run->title, stage);
    series.network = run->network;
    series.seed = run->seed;
    GameSummary *games =
        play_series(&series, run->options->jobs, stage_begin(&run->options->reporter, label, 0));
    stage_end(&run->options->reporter);
    return games;
}

/* Measures the first side's score in a paired series, with half as many games as the study has. */
static bool measure_duel(const StudyRun *run, Section section, const char *key, const char *label,
                         Series series) {
    series.paired = true;
    series.games = 2 * ((run->study->games + 3) / 4);
    GameSummary *games = run_series(run, section == SKILL ? "skill" : key, series);
    Sample score = {0};
    for (uint32_t i = 0; games && i < series.games; i += 2) {
        observe(&score, ((games[i].winner == 0) + (games[i + 1].winner == 1)) / 2.0);
    }
    add(run->study, section, key, label, true, score);
    free(games);
    return score.count > 0;
}

static bool measure_worth(const StudyRun *run) {
    bool ok = true;
    for (MoveKind kind = RECRUIT; ok && kind < REST; kind++) {
        char key[24];
        char label[24];
        snprintf(key, sizeof key, "without_%s", kind_name(kind));
        snprintf(label, sizeof label, "May not %s", kind_name(kind));
        ok = !(run->network->rules.tables.all_moves & moves_of_kind(kind)) ||
             measure_duel(run, WORTH, key, label, (Series){.forbidden = moves_of_kind(kind)});
    }
    return ok;
}

static bool measure_all(const StudyRun *run) {
    const Rules *rules = &run->network->rules;
    GameSummary *games = run_series(run, "playing", (Series){.games = run->study->games});
    if (!games) {
        return false;
    }
    measure_gameplay(games, run->study);
    measure_opening(rules, games, run->study);
    bool ok = measure_duel(run, SKILL, "skill", "Seeing 4 moves ahead beats 2",
                           (Series){.depths = {DEEP, SHALLOW}});
    measure_uses(rules, games, run->study);
    free(games);
    return ok && (!run->options->with_worth || measure_worth(run));
}

static StudyRun start_run(const Rules *rules, const StudyOptions *options, const char *title) {
    char label[64];
    snprintf(label, sizeof label, "%s: learning", title);
    ThreadRunner threads = thread_runner(options->jobs);
    Network *network =
        network_for(rules, THOROUGH, &threads.runner, stage_begin(&options->reporter, label, 0));
    stage_end(&options->reporter);
    return (StudyRun){
        .options = options, .title = title, .seed = options->seed, .network = network};
}

bool study_rules(const Rules *rules, const StudyOptions *options, const char *title, Study *study,
                 Error *error) {
    StudyRun run = start_run(rules, options, title);
    run.study = study;
    *study = (Study){.games = options->games, .varied_openings = has_one_start(rules)};
    bool ok = run.network && measure_all(&run);
    network_free(run.network);
    return ok || fail_no_memory(error);
}

bool study_first_mover(const Rules *rules, const StudyOptions *options, const char *title,
                       uint64_t seed, uint32_t games, Interval *share, Error *error) {
    StudyRun run = start_run(rules, options, title);
    run.seed = seed;
    GameSummary *played =
        run.network ? run_series(&run, "playing", (Series){.games = games}) : NULL;
    Sample first = {0};
    for (uint32_t i = 0; played && i < games; i++) {
        observe(&first, played[i].winner == 0);
    }
    *share = share_interval(first.sum, first.count);
    free(played);
    network_free(run.network);
    return first.count > 0 || fail_no_memory(error);
}

const Measure *find_measure(const Study *study, const char *key) {
    for (unsigned i = 0; study && i < study->count; i++) {
        if (strcmp(study->measures[i].key, key) == 0) {
            return &study->measures[i];
        }
    }
    return NULL;
}

const char *section_title(Section section) {
    static const char *const titles[SECTIONS] = {"Fairness",
                                                 "How games go",
                                                 "The opening",
                                                 "Skill",
                                                 "Moves a game, by both players",
                                                 "The score of a player who"};
    return titles[section];
}

void write_share(Interval share, Text *text) {
    text_addf(text, "%.0f%% (%.0f to %.0f)", 100 * share.value, 100 * share.low, 100 * share.high);
}

void write_measure(const Measure *measure, Text *text) {
    Interval interval = measure->interval;
    if (!measure->has_sample) {
        text_add(text, "no such games");
    } else if (measure->is_share) {
        write_share(interval, text);
    } else {
        int decimals = measure->section == USES ? 2 : 1; /* Many are used less than once a game. */
        text_addf(text, "%.*f (%.*f to %.*f)", decimals, interval.value, decimals, interval.low,
                  decimals, interval.high);
    }
}
