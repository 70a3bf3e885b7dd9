#include "submissions/sources.h"

#include "system/file.h"
#include "system/text_file.h"
#include "system/tree.h"

#include <string.h>

Language language_of(const char *name) {
    static const char *const endings[][5] = {
        [PYTHON] = {"py"}, [JAVASCRIPT] = {"js", "mjs", "cjs"},
        [PLAIN_C] = {"c"}, [C_PLUS_PLUS] = {"cpp", "cc", "cxx", "c++"},
        [RUST] = {"rs"},   [JAVA] = {"java"}};
    for (Language language = PYTHON; language <= JAVA; language++) {
        if (span_is_any(extension_of(name), endings[language])) {
            return language;
        }
    }
    return NO_LANGUAGE;
}

static bool is_script(const TreeEntry *entry) {
    char start[2] = "";
    FILE *file = fopen(entry->path, "rbe");
    bool has_mark = file && fread(start, 1, 2, file) == 2 && start[0] == '#' && start[1] == '!';
    if (file) {
        fclose(file);
    }
    return has_mark || span_is(extension_of(entry->name), "sh");
}

static void drop_returns(Text *text) {
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++) {
        if (text->data[i] != '\r' || text->data[i + 1] != '\n') {
            text->data[kept++] = text->data[i];
        }
    }
    text_truncate(text, kept);
    text_add(text, "");
}

/* A file that cannot be read as text is left as it is, and its compiler will report it. */
static bool tidy(const TreeEntry *entry, bool runs, Text *text, Error *error) {
    TextFile file = {.path = entry->path};
    Error ignored;
    bool is_text = text_file_read(&file, MAX_SOURCE_BYTES, &ignored) &&
                   strlen(text_string(&file.text)) == file.text.length;
    *text = file.text;
    if (!is_text) {
        text_clear(text);
        return true;
    }
    drop_returns(text);
    return file_replace(entry->path, text, error) &&
           (chmod(entry->path, runs ? 0755 : 0644) == 0 ||
            fail(error, ERROR_SYSTEM, "cannot set the mode of '%.200s'", entry->inside));
}

bool speaks_protocol(const Text *text) {
    return strstr(text_string(text), "ugiok") || strstr(text_string(text), "run_bot");
}

/* A README may describe the protocol, and a compiled program has zero bytes. */
static void note_if_lookalike(const TreeEntry *entry, Sources *sources) {
    enum { MOST_BYTES = 1 << 20 };
    static const char *const not_programs[] = {"md", "rst", "html", "tex", "log", "h", "hpp", NULL};
    if (sources->lookalike.length > 0 || span_is_any(extension_of(entry->name), not_programs)) {
        return;
    }
    Text text = {0};
    Error ignored;
    if (file_read(entry->path, MOST_BYTES, &text, &ignored) &&
        strlen(text_string(&text)) == text.length && speaks_protocol(&text)) {
        text_add(&sources->lookalike, entry->inside);
    }
    text_free(&text);
}

static bool take_source(void *context, TreeEntry *entry, Error *error) {
    static const char *const made_by_tools[] = {"node_modules", "target", "CMakeFiles",
                                                "site-packages", NULL};
    Sources *sources = context;
    entry->descends &= !span_is_any(span_of(entry->name), made_by_tools);
    if (!S_ISREG(entry->status.st_mode)) {
        return true;
    }
    Source source = {.language = language_of(entry->name), .depth = entry->depth};
    if (!source.language) {
        note_if_lookalike(entry, sources);
    }
    bool runs = is_script(entry);
    bool is_text = source.language || runs || span_is(span_of(entry->name), "makefile");
    bool ok = !is_text || tidy(entry, runs, &source.text, error);
    if (ok && source.language && sources->count < MAX_SOURCES) {
        text_add(&source.path, entry->inside);
        sources->items[sources->count++] = source;
        return succeeded(source.path.status, error);
    }
    text_free(&source.text);
    return ok &&
           (!source.language || refuse(error, "it has more than %d source files", MAX_SOURCES));
}

bool sources_tidy_and_read(const char *folder, Sources *sources, Error *error) {
    return tree_walk(folder, take_source, sources, error);
}

void sources_free(Sources *sources) {
    for (unsigned i = 0; i < sources->count; i++) {
        text_free(&sources->items[i].path);
        text_free(&sources->items[i].text);
    }
    text_free(&sources->lookalike);
    sources->count = 0;
}
