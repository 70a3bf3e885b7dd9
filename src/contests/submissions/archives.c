#include "submissions/archives.h"

#include "support/list.h"
#include "support/utf8.h"
#include "system/encodings.h"

#include <archive.h>
#include <archive_entry.h>

static const char *last_problem(struct archive *reader) {
    return archive_error_string(reader) ? archive_error_string(reader) : "it is damaged";
}

static int open_archive(struct archive *reader, Archive archive) {
    int (*const supports[])(struct archive *) = {
        archive_read_support_format_zip,  archive_read_support_format_7zip,
        archive_read_support_format_rar,  archive_read_support_format_rar5,
        archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
        archive_read_support_filter_xz,   archive_read_support_filter_zstd};
    archive_read_support_format_tar(reader);
    for (size_t i = 0; !archive.is_plain_tar && i < COUNT_OF(supports); i++) {
        supports[i](reader);
    }
    return archive.path
               ? archive_read_open_filename(reader, archive.path, 1 << 16)
               : archive_read_open_memory(reader, archive.bytes.start, archive.bytes.length);
}

/* Windows Explorer writes a zip's names in the DOS code page, and a Mac writes UTF-8. Neither marks
 * which it is. libarchive's option `hdrcharset` would apply to both, and so garble a Mac's names.
 */
void write_name_in_utf8(const char *name, Text *text) {
    if (utf8_is_valid(name) || !decode_text(span_of(name), "CP850", text)) {
        text_clear(text);
        text_add(text, name);
    }
}

static bool visit_entry(struct archive *reader, struct archive_entry *header, ArchiveVisitor *visit,
                        void *context, Error *error) {
    if (!archive_entry_pathname(header)) {
        return refuse(error, "it has a file whose name cannot be read");
    }
    Text path = {0};
    write_name_in_utf8(archive_entry_pathname(header), &path);
    const char *hard_target = archive_entry_hardlink(header);
    ArchiveEntry entry = {.path = text_string(&path),
                          .mode = archive_entry_mode(header),
                          .size = (uint64_t)archive_entry_size(header),
                          .target = hard_target ? hard_target : archive_entry_symlink(header),
                          .is_hard_link = hard_target != NULL,
                          .reader = reader};
    bool ok = succeeded(path.status, error) && visit(context, &entry, error);
    text_free(&path);
    return ok;
}

static bool is_usable(int code) {
    return code == ARCHIVE_OK || code == ARCHIVE_WARN;
}

static bool visit_entries(struct archive *reader, Archive archive, ArchiveVisitor *visit,
                          void *context, Error *error) {
    int code = open_archive(reader, archive);
    struct archive_entry *header = NULL;
    while (is_usable(code) && is_usable(code = archive_read_next_header(reader, &header))) {
        if (!visit_entry(reader, header, visit, context, error)) {
            return false;
        }
    }
    return code == ARCHIVE_EOF ||
           refuse(error, "the archive cannot be read: %.200s", last_problem(reader));
}

bool archive_visit(Archive archive, ArchiveVisitor *visit, void *context, Error *error) {
    struct archive *reader = archive_read_new();
    if (!reader) {
        return fail_no_memory(error);
    }
    bool ok = visit_entries(reader, archive, visit, context, error);
    archive_read_free(reader);
    return ok;
}

ssize_t archive_read_chunk(const ArchiveEntry *entry, char *chunk, size_t size, Error *error) {
    ssize_t count = archive_read_data(entry->reader, chunk, size);
    if (count < 0) {
        error_set(error, ERROR_REFUSED, "cannot read '%.200s': %.200s", entry->path,
                  last_problem(entry->reader));
        return -1;
    }
    return count;
}
