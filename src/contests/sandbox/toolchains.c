#include "sandbox/toolchains.h"

#include "sandbox/process.h"
#include "system/clock.h"
#include "system/own_path.h"
#include "system/tree.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void read_output_of(const char *script, Text *output) {
    Launch launch = {0};
    Process process;
    Error ignored; /* What is not found is simply not offered. */
    if (WORDS_ADD(&launch.words, &ignored, "sh", "-c", script) &&
        process_start(&process, &launch, &ignored)) {
        process_read_all(&process, 1 << 16, output, clock_seconds() + 60);
        process_stop(&process, 0);
    }
}

void find_toolchains(Text *prefixes) {
    read_output_of(
        "python3 -I -c 'import sys; print(sys.prefix); print(sys.base_prefix)'; "
        "rustc --print sysroot; "
        "for tool in \"$(node -p process.execPath)\" \"$(command -v javac)\" \"$(command -v cc)\"; "
        "do [ -n \"$tool\" ] && dirname \"$(dirname \"$(readlink -f \"$tool\")\")\"; done",
        prefixes);
}

void find_user_packages(Text *folders) {
    read_output_of("python3 -I -c 'import site; print(site.getuserbase()); "
                   "print(site.getusersitepackages())'",
                   folders);
}

void find_kit(Text *path) {
    static const char *const places[] = {"kit", "../lib/underboss/kit"};
    const char *program = own_path();
    const char *slash = strrchr(program, '/');
    for (size_t i = 0; slash && i < 2 && path->length == 0; i++) {
        Text guess = {0};
        char found[PATH_MAX];
        text_addf(&guess, "%.*s/%s", (int)(slash - program), program, places[i]);
        size_t length = guess.length;
        text_add(&guess, "/include/underboss");
        if (is_folder(text_string(&guess))) {
            guess.data[length] = '\0';
            text_add(path, realpath(guess.data, found) ? found : "");
        }
        text_free(&guess);
    }
}
