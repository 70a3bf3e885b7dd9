#include "cli/commands.h"
#include "cli/inputs.h"
#include "server/server.h"

#include <stdio.h>

static bool serve(Store *store, const ServerOptions *settings, Error *error) {
    Server *server = server_open(store, settings, error);
    if (!server) {
        return false;
    }
    puts(server_url(server));
    fflush(stdout);
    bool ok = server_run(server, error);
    server_close(server);
    return ok;
}

bool run_serve(const Args *args, Error *error) {
    Rules rules;
    rules_standard(&rules);
    ServerOptions settings = server_defaults(&rules);
    settings.host = args->options[OPTION_HOST] ? args->options[OPTION_HOST] : settings.host;
    settings.origins = args->options[OPTION_ORIGIN];
    if (!option_number(args, OPTION_PORT, 0, UINT16_MAX, &settings.port, error)) {
        return false;
    }
    Store *store = open_store(args, error);
    bool ok = store && serve(store, &settings, error);
    store_close(store);
    return ok;
}
