#include "ugi/thinker.h"

#include "game/notation.h"
#include "system/clock.h"
#include "system/threads.h"

#include <inttypes.h>
#include <stdarg.h>

void ugi_say(FILE *output, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flockfile(output);
    vfprintf(output, format, arguments);
    fputc('\n', output);
    fflush(output);
    funlockfile(output);
    va_end(arguments);
}

static void sleep_briefly(void) {
    nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
}

static bool is_time_to_stop(void *context) {
    Thinker *thinker = context;
    return thinker->must_stop || ferror(thinker->output) ||
           (thinker->limits.seconds > 0 &&
            clock_seconds() - thinker->started >= thinker->limits.seconds);
}

static void report(void *context, const SearchResult *found) {
    Thinker *thinker = context;
    double seconds = clock_seconds() - thinker->started;
    int score = score_in_hundredths(found->score);
    Text line = {0};
    write_moves(&thinker->computer.network->rules, found->line.moves, found->line.length, &line);
    ugi_say(thinker->output, "info depth %u score cp %d nodes %" PRIu64 " time %.0f nps %.0f pv %s",
            found->depth, score, found->nodes, seconds * 1000,
            (double)found->nodes / (seconds + 1e-6), text_string(&line));
    text_free(&line);
}

static Move think(Thinker *thinker) {
    const GoLimits *go = &thinker->limits;
    const Computer *computer = &thinker->computer;
    Limits limits = {.depth = go->depth,
                     .nodes = go->nodes,
                     .remember = thinker->remember,
                     .stop = is_time_to_stop,
                     .report = report,
                     .context = thinker};
    bool has_limits = go->depth > 0 || go->nodes > 0 || go->seconds > 0 || go->infinite;
    SearchResult found = (has_limits ? search_as_bot : search_at_level)(
        computer->search, computer->network, &thinker->position, thinker->level, &limits);
    while (go->infinite && !is_time_to_stop(thinker)) {
        sleep_briefly();
    }
    return found.line.moves[0];
}

static void *answer(void *context) {
    Thinker *thinker = context;
    Move move = position_is_over(&thinker->position) ? MOVE_NONE : think(thinker);
    thinker->answered = true;
    ugi_say(thinker->output, "bestmove %s", move_name(&thinker->computer.network->rules, move));
    return NULL;
}

void thinker_start(Thinker *thinker, const Position *position, GoLimits limits, Level level,
                   double started) {
    thinker->position = *position;
    thinker->limits = limits;
    thinker->level = level;
    thinker->started = started;
    /* Only a timed search reuses the tables of earlier ones, so that searches by depth or nodes are
     * repeatable. */
    thinker->remember = thinker->knows_game && limits.seconds > 0;
    thinker->knows_game = true;
    thinker->must_stop = false;
    thinker->answered = false;
    bool instant = position_is_over(position) || (level_is_instant(level) && !limits.infinite);
    thinker->has_thread = !instant && thread_start(&thinker->thread, answer, thinker);
    if (!thinker->has_thread) {
        /* On this thread no `stop` can be read, so the search must end at once. */
        thinker->must_stop = true;
        answer(thinker);
    }
}

void thinker_finish(Thinker *thinker, double grace_seconds) {
    if (!thinker->has_thread) {
        return;
    }
    double deadline = clock_seconds() + (thinker->limits.infinite ? 0 : grace_seconds);
    while (!thinker->answered && clock_seconds() < deadline) {
        sleep_briefly();
    }
    thinker->must_stop = true;
    pthread_join(thinker->thread, NULL);
    thinker->has_thread = false;
}
