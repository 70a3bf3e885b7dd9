#include "submissions/sandboxed_archive.h"

#include "submissions/limits.h"
#include "submissions/tar_output.h"
#include "system/file.h"
#include "system/own_path.h"
#include "system/tree.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

/* The address sanitizer reserves terabytes, which any real limit would refuse. */
#ifdef __SANITIZE_ADDRESS__
static const uint32_t megabytes = UINT32_MAX;
#else
static const uint32_t megabytes = SANDBOX_MEGABYTES;
#endif

/* The program is copied once more before it runs. A process that another thread has just forked may
 * still have our copy open for writing, and the kernel refuses to run such a file. */
static const char script[] = "cp /submission/unpacker " UNPACKER_NAME " && " UNPACKER_NAME
                             " /submission/archive && exec tar -cf - .";

/* The sandbox may run as another user, so it gets copies that anyone can read. */
static bool copy_into(const char *folder, const char *name, const char *source, Error *error) {
    char path[PATH_MAX];
    JOIN_INTO(path, folder, "/", name);
    Text bytes = {0};
    bool ok =
        file_read(source, (size_t)MAX_SUBMISSION_MEBIBYTES << 20, &bytes, error) &&
        file_replace(path, &bytes, error) &&
        (chmod(path, 0755) == 0 || fail(error, ERROR_SYSTEM, "%.300s: %s", path, strerror(errno)));
    text_free(&bytes);
    return ok;
}

static bool fill_scratch(const char *scratch, const char *archive, Error *error) {
    if (mkdir(scratch, 0755) != 0 || chmod(scratch, 0755) != 0) {
        return fail(error, ERROR_SYSTEM, "%.300s: %s", scratch, strerror(errno));
    }
    if (!copy_into(scratch, "unpacker", own_path(), error)) {
        error->kind = ERROR_SYSTEM; /* This is never the student's fault. */
        return fail_within(error, "cannot copy %.300s", own_path());
    }
    return copy_into(scratch, "archive", archive, error);
}

bool archive_to_tar(const Sandbox *sandbox, const char *archive, const char *scratch, Text *tar,
                    Error *error) {
    Launch launch = {.megabytes = megabytes};
    Text log = {0};
    bool ok = fill_scratch(scratch, archive, error) &&
              sandbox_enter(sandbox, scratch, &launch, error) &&
              WORDS_ADD(&launch.words, error, "sh", "-c", script) &&
              run_for_tar(&launch, tar, &log, error);
    text_free(&log);
    tree_remove(scratch);
    return ok;
}
