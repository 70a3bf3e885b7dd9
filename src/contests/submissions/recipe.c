#include "submissions/recipe.h"

#include "sandbox/command.h"
#include "submissions/entry_point.h"
#include "submissions/usual_recipe.h"
#include "support/utf8.h"
#include "system/file.h"
#include "system/text_file.h"
#include "system/tree.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_RECIPE_BYTES = 1 << 20 };

static bool read_line(Span line, Recipe *recipe, Error *error) {
    size_t length = 0;
    while (length < line.length && line.start[length] != ':' && line.start[length] != '=') {
        length++;
    }
    Span key = span_trim((Span){line.start, length});
    Text *command = span_is(key, "build") ? &recipe->build
                    : span_is(key, "run") ? &recipe->run
                                          : NULL;
    if (!command || length == line.length || memchr(line.start, '\0', line.length)) {
        return refuse(error, "expected 'build: COMMAND' or 'run: COMMAND', found '%.*s'",
                      SPAN_QUOTE(line));
    }
    if (command->length > 0) {
        return refuse(error, "'%.*s' is given twice", SPAN_QUOTE(key));
    }
    Span value = span_trim((Span){line.start + length + 1, line.length - length - 1});
    text_add_bytes(command, value.start, value.length);
    return succeeded(command->status, error) &&
           (value.length <= MAX_COMMAND_BYTES ||
            refuse(error, "the command is too long: the limit is %d bytes", MAX_COMMAND_BYTES));
}

bool recipe_read(Span text, Recipe *recipe, Error *error) {
    for (unsigned number = 1; text.length > 0; number++) {
        Span line = span_trim(span_next_line(&text));
        if (line.length > 0 && line.start[0] != '#' && !read_line(line, recipe, error)) {
            return fail_within(error, "line %u", number);
        }
    }
    return recipe->run.length == 0 || words_split(&(Words){0}, recipe->run.data, error);
}

/* Windows hides extensions, so a student may have added a second one without seeing it. */
bool is_recipe_name(const char *name) {
    static const char *const names[] = {RECIPE_FILE, RECIPE_FILE ".txt", NULL};
    return span_is_any(span_of(name), names);
}

static bool read_if_recipe(void *recipe, TreeEntry *entry, Error *error) {
    entry->descends = false;
    if (!is_recipe_name(entry->name)) {
        return true;
    }
    TextFile file = {.path = entry->path};
    bool ok = (text_file_read(&file, MAX_RECIPE_BYTES, error) &&
               recipe_read(text_file_span(&file), recipe, error)) ||
              fail_within(error, RECIPE_FILE);
    text_free(&file.text);
    return ok;
}

static bool remove_if_recipe(void *context, TreeEntry *entry, Error *error) {
    (void)context, (void)error;
    entry->descends = false;
    if (is_recipe_name(entry->name)) {
        remove(entry->path);
    }
    return true;
}

/* A recipe's command has one line. Outside quotes, a line break means the same as a space. */
static void write_run_line(const char *run, Text *text) {
    text_add(text, "run: ");
    size_t start = text->length;
    command_join_lines(run, text);
    for (size_t i = start; i < text->length; i++) {
        text->data[i] = (char)(text->data[i] == '\n' ? ' ' : text->data[i]);
    }
    text_add(text, "\n");
}

bool recipe_store_run(const char *folder, const char *run, Error *error) {
    Recipe recipe = {0};
    Text path = {0};
    Text text = {0};
    bool ok = tree_walk(folder, read_if_recipe, &recipe, error) &&
              tree_walk(folder, remove_if_recipe, NULL, error);
    if (recipe.build.length > 0) {
        text_addf(&text, "build: %s\n", recipe.build.data);
    }
    write_run_line(run, &text);
    text_addf(&path, "%s/" RECIPE_FILE, folder);
    ok = ok && succeeded(path.status, error) && file_replace(path.data, &text, error);
    text_free(&text);
    text_free(&path);
    recipe_free(&recipe);
    return ok;
}

/* If the student gives a build command, it replaces the usual one for their language. */
static bool complete_from_sources(const Sources *sources, Recipe *recipe, Text *warnings,
                                  Error *error) {
    const Source *entry = NULL;
    Recipe usual = {0};
    if (!find_entry_point(sources, &entry, error)) {
        return false;
    }
    recipe->skips_starter = has_starter_and_own_bot(sources);
    warn_of_other_candidates(sources, entry, warnings);
    text_add(&recipe->entry, entry->path.data);
    write_usual_recipe(sources, entry, &usual.build, &usual.run);
    bool ok = succeeded(usual.build.status, error) && succeeded(usual.run.status, error) &&
              (recipe->build.length == 0 || usual.build.length == 0 ||
               refuse(error, RECIPE_FILE " has a 'build', so it needs a 'run' too"));
    text_add(&recipe->build, text_string(&usual.build));
    text_add(&recipe->run, text_string(&usual.run));
    recipe_free(&usual);
    return ok;
}

bool recipe_find(const char *folder, const char *run, Recipe *recipe, Text *warnings,
                 Error *error) {
    Sources *sources = calloc(1, sizeof *sources);
    if (!sources) {
        return fail_no_memory(error);
    }
    bool ok = tree_walk(folder, read_if_recipe, recipe, error) &&
              sources_tidy_and_read(folder, sources, error);
    if (run) {
        text_clear(&recipe->run);
        text_add(&recipe->run, run);
    }
    text_add(&recipe->entry, text_string(&recipe->run));
    ok = ok && (recipe->run.length > 0 || complete_from_sources(sources, recipe, warnings, error));
    if (recipe->entry.data) {
        utf8_make_safe(recipe->entry.data);
    }
    sources_free(sources);
    free(sources);
    return ok && succeeded(recipe->build.status, error) && succeeded(recipe->run.status, error);
}

void recipe_free(Recipe *recipe) {
    text_free(&recipe->build);
    text_free(&recipe->run);
    text_free(&recipe->entry);
}
