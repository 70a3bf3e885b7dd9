/* The page of a version's games. Finding its habits takes about half a second, so that is done on
 * another thread. */
#include "course/games_page.h"
#include "course/versions.h"
#include "site/visit.h"

#include <stdlib.h>

typedef struct {
    Job job;
    Exchange exchange;
    SiteState *state;
    uint32_t viewer;
    GamesPage page;
    Text html;
    bool ok;
    Error error;
} PageJob;

static void write_page(void *context, Computer *computer, Progress progress) {
    (void)progress;
    PageJob *job = context;
    job->ok = computer_prepare(computer, job->page.page.replays.rules, &job->error);
    if (job->ok) {
        Coach coach = review_coach(computer->search, computer->network, NODES_PER_QUICK_REVIEW);
        games_page_write(&job->page, &coach, &job->html);
        job->ok = succeeded(job->html.status, &job->error);
    }
}

static void job_free(PageJob *job) {
    games_page_free(&job->page);
    text_free(&job->html);
    free(job);
}

static void send_page(void *context, bool stopped) {
    PageJob *job = context;
    if (stopped) {
        exchange_refuse(&job->exchange, STATUS_BUSY, "the server is stopping");
    } else if (job->ok) {
        exchange_answer(&job->exchange, STATUS_OK, "text/html; charset=utf-8",
                        (Span){job->html.data, job->html.length});
    } else {
        refuse_visit(&job->exchange, &job->error);
    }
    job->state->pages_in_making[job->viewer]--;
    job_free(job);
}

bool send_games_page(const Visit *visit, Error *error) {
    enum { PAGES_AT_ONCE = 2 }; /* For each link, so that one cannot fill the queue. */
    uint8_t *in_making = &visit->state->pages_in_making[visit->viewer];
    uint32_t version = 0;
    if (!version_find(visit->course, visit->student, visit->number, &version, error)) {
        return false;
    }
    if (*in_making == PAGES_AT_ONCE) {
        return fail(error, ERROR_TOO_MANY, "wait for the pages that you have asked for already");
    }
    PageJob *job = calloc(1, sizeof *job);
    if (!job) {
        return fail_no_memory(error);
    }
    job->job =
        (Job){.kind = JOB_QUICK_REVIEW, .context = job, .work = write_page, .finish = send_page};
    job->exchange = *visit->exchange;
    job->state = visit->state;
    job->viewer = visit->viewer;
    if (!games_page_load(&job->page, visit->course, version, error) ||
        !(pool_submit(visit->state->pool, &job->job) ||
          fail(error, ERROR_BUSY, "the server is busy: try again shortly"))) {
        job_free(job);
        return false;
    }
    ++*in_making;
    return true;
}
