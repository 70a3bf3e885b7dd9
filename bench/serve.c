/* bench_serve DATABASE: the server with one commit a move, as the baseline for group commit. */
#include "server/server.h"

#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: bench_serve DATABASE\n", stderr);
        return 2;
    }
    Rules rules;
    rules_standard(&rules);
    ServerOptions options = server_defaults(&rules);
    options.http.port = 0;
    options.group_size = 1;
    Error error;
    Store *store = store_open(argv[1], WRITING, &error);
    bool ok = store && server_run(store, &options, &error);
    if (!ok) {
        fprintf(stderr, "bench_serve: %s\n", error.message);
    }
    store_close(store);
    return !ok;
}
