/* A folder of submissions, up to the commands for each. Nothing is run. The input is its files with
 * a form feed between them, and the first line of each is its path. */
#include "fuzz.h"
#include "submissions/gather.h"
#include "submissions/paths.h"
#include "submissions/recipe.h"
#include "support/utf8.h"
#include "system/tree.h"

#include <stdio.h>
#include <string.h>

enum { MOST_FILES = 12 };

static void save(Text *path, Span contents) {
    for (char *slash = path->data; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path->data, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path->data, "wb");
    if (file) {
        fwrite(contents.start, 1, contents.length, file);
        fclose(file);
    }
}

static void hand_in(const char *folder, Span file) {
    Span line = span_next_line(&file);
    Text typed = {0};
    Text inside = {0};
    Text path = {0};
    Error error;
    text_add_bytes(&typed, line.start, line.length);
    if (!clean_path(text_string(&typed), &inside, &error)) {
        require_sound(&error);
    } else if (inside.length > 0) {
        text_addf(&path, "/%s/", inside.data);
        require(!strstr(path.data, "/../") && !strstr(path.data, "//"));
        text_clear(&path);
        text_addf(&path, "%s/%s", folder, inside.data);
        save(&path, file);
    }
    text_free(&typed);
    text_free(&inside);
    text_free(&path);
}

static void find_commands(const Submission *submission, const char *draft) {
    Gathered gathered = {0};
    Recipe recipe = {0};
    Error error;
    require(mkdir(draft, 0700) == 0);
    if (submission_gather(submission, NULL, draft, &gathered, &error) &&
        recipe_find(gathered.top.data, NULL, &recipe, &gathered.warnings, &error) &&
        gathered_add_copies(&gathered, &error)) {
        require(recipe.run.length > 0 && utf8_is_safe(recipe.entry.data));
    } else {
        require_sound(&error);
    }
    recipe_free(&recipe);
    require(utf8_is_safe(text_string(&gathered.warnings)));
    gathered_free(&gathered);
    tree_remove(draft);
}

void fuzz(Span input) {
    static Submissions submissions;
    const char *folder = fresh_scratch("class");
    char draft[100];
    snprintf(draft, sizeof draft, "%s-draft", folder);
    Span files[MOST_FILES];
    size_t count = span_split(input, '\f', files, MOST_FILES);
    for (size_t i = 0; i < count && count <= MOST_FILES; i++) {
        hand_in(folder, files[i]);
    }
    Text notes = {0};
    Error error;
    if (!submissions_list(&submissions, folder, &notes, &error)) {
        require_sound(&error);
    }
    for (unsigned i = 0; i < submissions.count; i++) {
        find_commands(&submissions.items[i], draft);
    }
    text_free(&notes);
    submissions_free(&submissions);
}
