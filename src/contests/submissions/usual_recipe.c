#include "submissions/usual_recipe.h"

#include "sandbox/command.h"
#include "submissions/entry_point.h"

#include <string.h>

/* The ./ keeps a name that starts with a dash from being read as an option. */
static void add_path(Text *command, const Source *source) {
    Text path = {0};
    text_addf(&path, "%s%s", source->path.data[0] == '-' || source->path.data[0] == '@' ? "./" : "",
              source->path.data);
    text_fail(command, path.status);
    command_add_word(command, text_string(&path));
    text_free(&path);
}

static bool is_c(const Source *source) {
    return source->language == PLAIN_C || source->language == C_PLUS_PLUS;
}

static bool is_included(const Sources *sources, const Source *source) {
    const char *slash = strrchr(source->path.data, '/');
    char mention[300];
    JOIN_INTO(mention, "#include \"", slash ? slash + 1 : source->path.data, "\"");
    for (const Source *user = sources->items; user < sources->items + sources->count; user++) {
        if (strstr(text_string(&user->text), mention)) {
            return true;
        }
    }
    return false;
}

/* Our rules library is linked whenever it is installed. That does no harm to a bot that does not
 * use it. */
static void write_c_build(const Sources *sources, const Source *entry, Text *build) {
    Text files = {0};
    bool has_c_plus_plus = false;
    for (const Source *source = sources->items; source < sources->items + sources->count;
         source++) {
        if (source == entry || (is_c(source) && !find_main(source) && !is_test_source(source) &&
                                !is_included(sources, source))) {
            text_add(&files, source->language == PLAIN_C ? " -x c" : " -x c++");
            add_path(&files, source);
            has_c_plus_plus |= source->language == C_PLUS_PLUS;
        }
    }
    text_fail(build, files.status);
    text_addf(build,
              "%s -O2 -pthread -I. -Iinclude -o underboss-bot%s -x none $([ -e "
              "\"$LIBRARY_PATH/libunderboss-rules.so\" ] && echo -lunderboss-rules) -lm",
              has_c_plus_plus ? "c++" : "cc", text_string(&files));
    text_free(&files);
}

/* The name after a keyword, such as `class`, on the last line before `end` that is not indented and
 * starts with `lead`. Empty if there is none. */
static Span declared(const char *text, const char *end, const char *lead, const char *keyword) {
    Span found = {"", 0};
    for (Span rest = {text, (size_t)(end - text)}; rest.length > 0;) {
        Span line = span_next_line(&rest);
        bool is_candidate =
            name_at(line.start).length > 0 && strncmp(line.start, lead, strlen(lead)) == 0;
        for (Span word = span_next_word(&line); is_candidate && word.length > 0;
             word = span_next_word(&line)) {
            if (span_is(word, keyword)) {
                Span next = span_next_word(&line);
                found = (Span){next.start, strcspn(next.start, ";{< \t\n")};
                break;
            }
        }
    }
    return found;
}

static void add_joined(Text *command, Span first, const char *between, Span second) {
    Text word = {0};
    text_addf(&word, "%.*s%s%.*s", (int)first.length, first.start, first.length > 0 ? between : "",
              (int)second.length, second.start);
    text_fail(command, word.status);
    command_add_word(command, text_string(&word));
    text_free(&word);
}

/* Java needs a public class to be in a file of that name. A single handed-in file is named after
 * the student, so the build copies it to the right name. */
static void write_java_recipe(const Sources *sources, const Source *entry, Text *build, Text *run) {
    const char *text = text_string(&entry->text);
    const char *end = text + entry->text.length;
    Span main_class = declared(text, find_main(entry) ? find_main(entry) : end, "", "class");
    Span public_class = declared(text, end, "public", "class");
    Span file = public_class.length > 0 ? public_class : span_of("Main");
    text_add(build, "mkdir -p underboss-classes && cd underboss-classes && cp");
    add_joined(build, span_of(".."), "/", span_of(entry->path.data));
    add_joined(build, file, ".", span_of("java"));
    text_add(build, " && javac -encoding UTF-8 -d . ./*.java");
    for (const Source *source = sources->items; source < sources->items + sources->count;
         source++) {
        if (source != entry && source->language == JAVA && !is_test_source(source)) {
            add_joined(build, span_of(".."), "/", span_of(source->path.data));
        }
    }
    text_add(run, "java -cp underboss-classes");
    add_joined(run, declared(text, end, "package", "package"), ".", main_class);
}

void write_usual_recipe(const Sources *sources, const Source *entry, Text *build, Text *run) {
    if (entry->language == PYTHON || entry->language == JAVASCRIPT) {
        text_add(run, entry->language == PYTHON ? "python3" : "node");
        add_path(run, entry);
    } else if (entry->language == JAVA) {
        write_java_recipe(sources, entry, build, run);
    } else if (entry->language == RUST) {
        text_add(build,
                 "rustc --edition 2021 -O -C strip=symbols --crate-name bot -o underboss-bot");
        add_path(build, entry);
        text_add(run, "./underboss-bot");
    } else {
        write_c_build(sources, entry, build);
        text_add(run, "./underboss-bot");
    }
}
