#include "submissions/build_command.h"

#include "submissions/limits.h"
#include "submissions/tar_output.h"
#include "submissions/unpack.h"

/* Runs the build command, $1. The start of its log goes to standard error, since the first error
 * usually causes the others.
 *
 * What it made passes the same checks as what was handed in. Our folders hold no symbolic links, so
 * tar's -h stores a copy of what each link leads to, once the broken ones are removed. */
static const char script[] =
    "log=$(sh -c \"$1\" 2>&1 </dev/null); status=$?; "
    "printf %s \"$log\" | grep -av '^Picked up JAVA_TOOL' | head -c 2000 >&2; "
    "[ $status = 0 ] || exit $status; find -L . -type l -exec rm {} +; exec tar -chf - .";

bool run_build(const Sandbox *sandbox, const char *command, const char *source, const char *built,
               Text *log, Error *error) {
    Launch launch = {.megabytes = sandbox->is_on ? BUILD_MEGABYTES : 0};
    Text tar = {0};
    bool ok =
        sandbox_launch(sandbox, source, &launch, error) &&
        WORDS_ADD(&launch.words, error, "sh", "-c", script, "build", command) &&
        run_for_tar(&launch, &tar, log, error) &&
        unpack_archive(&(Unpacker){.folder = built, .keeps_litter = true}, plain_tar(&tar), error);
    text_free(&tar);
    return ok;
}
