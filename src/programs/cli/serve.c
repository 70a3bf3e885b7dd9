#include "cli/inputs.h"
#include "cli/run.h"
#include "server/server.h"

bool run_serve(const Args *args, Error *error) {
    Rules rules;
    if (!read_rules(args, &rules, error)) {
        return false;
    }
    ServerOptions settings = server_defaults(&rules);
    settings.http.host =
        args->options[OPTION_HOST] ? args->options[OPTION_HOST] : settings.http.host;
    settings.http.origins = args->options[OPTION_ORIGIN];
    if (!option_number(args, OPTION_PORT, 0, UINT16_MAX, &settings.http.port, error)) {
        return false;
    }
    Store *store = open_store(args, WRITING, error);
    bool ok = store && server_run(store, &settings, error);
    store_close(store);
    return ok;
}
