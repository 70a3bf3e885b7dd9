#include "cli/inputs.h"
#include "cli/run.h"
#include "server/server.h"
#include "site/site.h"

static bool read_http_options(const Args *args, HttpOptions *http, Error *error) {
    *http = http_defaults();
    http->host = args->options[OPTION_HOST] ? args->options[OPTION_HOST] : http->host;
    http->origins = args->options[OPTION_ORIGIN];
    return option_number(args, OPTION_PORT, 0, UINT16_MAX, &http->port, error);
}

bool run_course_serve(const Args *args, Error *error) {
    SiteOptions site = {.course_path = args->words[0],
                        .wheels_folder = args->options[OPTION_WHEELS]};
    uint32_t seed = 0;
    return read_http_options(args, &site.http, error) &&
           read_seed_and_jobs(args, &seed, &site.jobs, error) && site_run(&site, error);
}

bool run_serve(const Args *args, Error *error) {
    Rules rules;
    if (!read_rules(args, &rules, error)) {
        return false;
    }
    ServerOptions settings = server_defaults(&rules);
    if (!read_http_options(args, &settings.http, error)) {
        return false;
    }
    Store *store = open_store(args, WRITING, error);
    bool ok = store && server_run(store, &settings, error);
    store_close(store);
    return ok;
}
