#include "submissions/pack.h"

#include "submissions/archives.h"
#include "submissions/limits.h"
#include "submissions/recipe.h"
#include "system/file.h"
#include "system/tree.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <string.h>

static la_ssize_t add_to_text(struct archive *writer, void *zip, const void *bytes, size_t length) {
    (void)writer;
    text_add_bytes(zip, bytes, length);
    return (la_ssize_t)length;
}

static bool cannot_pack(struct archive *writer, Error *error) {
    const char *problem = archive_error_string(writer);
    return fail(error, ERROR_SYSTEM, "cannot write a zip: %s", problem ? problem : "out of memory");
}

/* The header gets no time and no owner, so that the bytes depend only on the files. libarchive then
 * writes the earliest date that a zip can hold, in every time zone. */
static bool write_header(struct archive *writer, const TreeEntry *entry, size_t size) {
    struct archive_entry *header = archive_entry_new();
    if (!header) {
        return false;
    }
    Text name = {0};
    mode_t mode = entry->status.st_mode;
    write_name_in_utf8(entry->inside, &name);
    archive_entry_set_pathname(header, text_string(&name));
    archive_entry_set_mode(header, (mode & S_IFMT) | (mode & S_IXUSR ? 0755 : 0644));
    archive_entry_set_size(header, (la_int64_t)size);
    bool ok = name.status == UB_OK && archive_write_header(writer, header) == ARCHIVE_OK;
    archive_entry_free(header);
    text_free(&name);
    return ok;
}

static bool write_entry(void *writer, TreeEntry *entry, Error *error) {
    Text bytes = {0};
    bool ok = S_ISDIR(entry->status.st_mode) ||
              file_read(entry->path, (size_t)MAX_SUBMISSION_MEBIBYTES << 20, &bytes, error);
    ok = ok && ((write_header(writer, entry, bytes.length) &&
                 archive_write_data(writer, text_string(&bytes), bytes.length) ==
                     (la_ssize_t)bytes.length) ||
                cannot_pack(writer, error));
    text_free(&bytes);
    return ok;
}

static bool write_zip(const char *folder, Text *zip, Error *error) {
    struct archive *writer = archive_write_new();
    if (!writer) {
        return fail_no_memory(error);
    }
    bool is_open = archive_write_set_format_zip(writer) == ARCHIVE_OK &&
                   archive_write_set_bytes_per_block(writer, 0) == ARCHIVE_OK &&
                   archive_write_open(writer, zip, NULL, add_to_text, NULL) == ARCHIVE_OK;
    bool ok = (is_open || cannot_pack(writer, error)) &&
              tree_walk(folder, write_entry, writer, error) &&
              (archive_write_close(writer) == ARCHIVE_OK || cannot_pack(writer, error));
    archive_write_free(writer);
    return ok && succeeded(zip->status, error);
}

/* In the top folder itself, bot-1.c would be taken for a second source beside bot.c. */
static bool store_copies(const Gathered *gathered, Error *error) {
    if (!is_folder(gathered->copies.data)) {
        return true;
    }
    Text packed = {0};
    text_addf(&packed, "%s/" COPIES_FOLDER, gathered->top.data);
    bool ok = succeeded(packed.status, error) &&
              (rename(gathered->copies.data, packed.data) == 0 ||
               fail(error, errno == ENOTDIR ? ERROR_REFUSED : ERROR_SYSTEM,
                    "cannot make the folder '" COPIES_FOLDER "': %s", strerror(errno)));
    text_free(&packed);
    return ok;
}

bool pack_gathered(const Gathered *gathered, const char *run, Text *zip, Error *error) {
    return (!run || recipe_store_run(gathered->top.data, run, error)) &&
           store_copies(gathered, error) && write_zip(gathered->top.data, zip, error);
}
