#include "site/site.h"

#include "course/builds.h"
#include "http/loop.h"
#include "site/routes.h"
#include "system/log.h"

#include <stdlib.h>

typedef struct {
    Loop loop;
    Http http;
    SiteState state;
    bool has_lost_file;
} CourseSite;

static void on_tick(void *context) {
    CourseSite *site = context;
    Error error;
    worker_keep_running(&site->state.worker);
    if (!site->has_lost_file && !database_checkpoint_if_due(site->state.course.file, &error)) {
        site->has_lost_file = true;
        log_error(&error);
    }
    http_tick(&site->http);
}

/* This also shows that no other process is playing the course's games. */
static bool try_sandbox(SiteState *state, Error *error) {
    Builds builds = {0};
    bool ok = builds_open(&builds, state->course.path, error);
    state->has_package = ok && builds_have_package(&builds);
    builds_close(&builds);
    return ok;
}

static bool start_parts(CourseSite *site, const SiteOptions *options, Error *error) {
    SiteState *state = &site->state;
    HttpOptions http = options->http;
    /* A little over the limit, so that a file that is just too large gets our own clear refusal. */
    http.max_body_bytes = (size_t)(MAX_UPLOAD_MEBIBYTES + 2) << 20;
    state->worker = (WorkerProcess){.course_path = options->course_path, .jobs = options->jobs};
    return course_open(&state->course, options->course_path, WRITING, error) &&
           (!options->wheels_folder ||
            wheels_load(&state->wheels, options->wheels_folder, error)) &&
           try_sandbox(state, error) && loop_open(&site->loop, on_tick, site, error) &&
           (state->pool = pool_open(site->loop.base, error)) &&
           http_open(&site->http, site->loop.base, &http, route_visit, state, error);
}

static bool serve(CourseSite *site, Error *error) {
    worker_keep_running(&site->state.worker);
    http_announce(&site->http);
    bool ok = loop_run(&site->loop, error);
    http_stop_accepting(&site->http);
    pool_stop(site->state.pool);
    loop_drain(&site->loop);
    worker_stop(&site->state.worker);
    return ok;
}

bool site_run(const SiteOptions *options, Error *error) {
    CourseSite *site = calloc(1, sizeof *site);
    if (!site) {
        return fail_no_memory(error);
    }
    bool ok = start_parts(site, options, error) && serve(site, error);
    http_close(&site->http);
    pool_close(site->state.pool);
    loop_close(&site->loop);
    wheels_free(&site->state.wheels);
    text_free(&site->state.game_page);
    course_close(&site->state.course);
    free(site);
    return ok;
}
