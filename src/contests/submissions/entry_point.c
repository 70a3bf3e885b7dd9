#include "submissions/entry_point.h"

#include "submissions/starters.h"
#include "submissions/warning.h"

#include <limits.h>
#include <string.h>

/* Each source gets points for these signs, and the one with the most is run. A script that another
 * imports is seldom the bot. But a bot.py that speaks the protocol must still beat the train.py
 * that imports it. */
enum {
    NAMED_BOT = 9,
    NAMED_MAIN = 8,
    SPEAKS_PROTOCOL = 10,
    GUARDS_MAIN = 1,
    IMPORTED = -14,
    EACH_FOLDER = -3,
    FOR_TESTING = -40,
    IMPOSSIBLE = INT_MIN
};

/* Only the start of each file is searched for imports, so that large files stay quick. */
enum { HEAD_BYTES = 8192 };

static bool is_name_byte(char byte) {
    char lower = ascii_lower(byte);
    return (lower >= 'a' && lower <= 'z') || (byte >= '0' && byte <= '9') || byte == '_' ||
           byte & 0x80;
}

Span name_at(const char *text) {
    size_t length = 0;
    while (is_name_byte(text[length])) {
        length++;
    }
    return (Span){text, length};
}

const char *find_word(const char *text, const char *from, Span word) {
    for (; word.length > 0 && (from = strchr(from, word.start[0])); from++) {
        if (strncmp(from, word.start, word.length) == 0 &&
            (from == text || !is_name_byte(from[-1])) && !is_name_byte(from[word.length])) {
            return from;
        }
    }
    return NULL;
}

/* A function's definition has a type or `fn` before the name, and a bracket after it. */
const char *find_main(const Source *source) {
    static const char *const leads[] = {"int", "void", "fn", "auto", "signed", "int32_t", NULL};
    const char *text = text_string(&source->text);
    for (const char *at = text; (at = find_word(text, at, span_of("main"))); at++) {
        const char *end = at;
        while (end > text && strchr(" \t\n", end[-1])) {
            end--;
        }
        const char *start = end;
        while (start > text && is_name_byte(start[-1])) {
            start--;
        }
        if (at[4 + strspn(at + 4, " \t\n")] == '(' &&
            span_is_any((Span){start, (size_t)(end - start)}, leads)) {
            return at;
        }
    }
    return NULL;
}

static Span stem_of(const Source *source) {
    const char *slash = strrchr(source->path.data, '/');
    const char *name = slash ? slash + 1 : source->path.data;
    return (Span){name, (size_t)(strrchr(name, '.') - name)};
}

bool is_test_source(const Source *source) {
    static const char *const marks[] = {"test", "tests", "spec", NULL};
    for (const char *at = source->path.data; *at;) {
        Span word = {at, strcspn(at, "/_-. ")};
        if (span_is_any(word, marks)) {
            return true;
        }
        at += word.length + (at[word.length] != '\0');
    }
    return strstr(source->path.data, "Test.java") || strstr(source->path.data, "Tests.java");
}

static bool imports(const Source *user, Span stem) {
    char head[HEAD_BYTES];
    JOIN_INTO(head, text_string(&user->text));
    char *rest = NULL;
    for (char *line = strtok_r(head, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if ((strstr(line, "import") || strstr(line, "require(")) && !strstr(line, "underboss") &&
            find_word(line, line, stem)) {
            return true;
        }
    }
    return false;
}

static bool is_imported(const Sources *sources, const Source *source) {
    for (const Source *user = sources->items; user < sources->items + sources->count; user++) {
        if (user != source && user->language == source->language && !is_test_source(user) &&
            imports(user, stem_of(source))) {
            return true;
        }
    }
    return false;
}

static bool is_interpreted(const Source *source) {
    return source->language == PYTHON || source->language == JAVASCRIPT;
}

static int likelihood(const Sources *sources, const Source *source) {
    static const char *const mains[] = {"main", "__main__", "index", NULL};
    const char *text = text_string(&source->text);
    bool is_script = is_interpreted(source);
    if (!is_script && !find_main(source)) {
        /* It can still be chosen if it is the only source. The compiler then says what is wrong. */
        return sources->count == 1 ? 0 : IMPOSSIBLE;
    }
    return (span_is(stem_of(source), "bot") ? NAMED_BOT : 0) +
           (span_is_any(stem_of(source), mains) ? NAMED_MAIN : 0) +
           (speaks_protocol(&source->text) ? SPEAKS_PROTOCOL : 0) +
           (strstr(text, "__main__") || !is_script ? GUARDS_MAIN : 0) +
           (is_script && is_imported(sources, source) ? IMPORTED : 0) +
           EACH_FOLDER * (int)source->depth + (is_test_source(source) ? FOR_TESTING : 0);
}

/* It speaks the protocol itself, or is a script that imports one that does. */
static bool looks_like_a_bot(const Sources *sources, const Source *source) {
    if (!is_interpreted(source)) {
        return find_main(source) != NULL;
    }
    for (const Source *used = sources->items; used < sources->items + sources->count; used++) {
        if (used->language == source->language && speaks_protocol(&used->text) &&
            (used == source || imports(source, stem_of(used)))) {
            return true;
        }
    }
    return false;
}

bool has_starter_and_own_bot(const Sources *sources) {
    bool has_starter = false;
    bool has_own_bot = false;
    for (const Source *source = sources->items; source < sources->items + sources->count;
         source++) {
        has_starter |= is_starter(source);
    }
    for (const Source *source = sources->items;
         has_starter && source < sources->items + sources->count; source++) {
        has_own_bot |=
            !is_starter(source) && !is_test_source(source) && looks_like_a_bot(sources, source);
    }
    return has_own_bot;
}

bool find_entry_point(const Sources *sources, const Source **entry, Error *error) {
    bool skips_starters = has_starter_and_own_bot(sources);
    const Source *tied = NULL;
    int best = IMPOSSIBLE;
    for (const Source *source = sources->items; source < sources->items + sources->count;
         source++) {
        bool is_skipped =
            skips_starters && (is_starter(source) || !looks_like_a_bot(sources, source));
        int score = is_skipped ? IMPOSSIBLE : likelihood(sources, source);
        tied = score > best ? NULL : score == best ? source : tied;
        *entry = score > best ? source : *entry;
        best = score > best ? score : best;
    }
    if (best == IMPOSSIBLE) {
        return refuse(error, "it has no program in Python, JavaScript, C, C++, Rust or Java");
    }
    return !tied || refuse(error,
                           "either '%.100s' or '%.100s' could start it; say which in "
                           "underboss.txt, as 'run: COMMAND'",
                           (*entry)->path.data, tied->path.data);
}

/* A file that the entry point imports is a part of it. A test usually imports the bot, so it counts
 * only if it speaks the protocol itself. */
static bool is_other_candidate(const Sources *sources, const Source *source, const Source *entry) {
    bool is_script_beside_it = is_interpreted(source) && source->language == entry->language;
    if (source == entry || (is_script_beside_it && imports(entry, stem_of(source)))) {
        return false;
    }
    if (is_test_source(source)) {
        return speaks_protocol(&source->text);
    }
    return looks_like_a_bot(sources, source) ||
           (is_script_beside_it && imports(source, stem_of(entry)));
}

void warn_of_other_candidates(const Sources *sources, const Source *entry, Text *warnings) {
    enum { MOST_NAMED = 3 };
    Text others = {0};
    unsigned count = 0;
    for (const Source *source = sources->items; source < sources->items + sources->count;
         source++) {
        if (is_other_candidate(sources, source, entry) && count++ < MOST_NAMED) {
            text_addf(&others, "%s'%.100s'%s", count > 1 ? " or " : "", source->path.data,
                      is_starter(source) ? " (the unchanged starter)" : "");
        }
    }
    if (sources->lookalike.length > 0 && count++ < MOST_NAMED) {
        text_addf(&others, "%s'%.100s'", count > 1 ? " or " : "", sources->lookalike.data);
    }
    if (is_starter(entry)) {
        add_warning(warnings, "'%.100s' is the unchanged starter.", entry->path.data);
    }
    if (count > 0) {
        add_warning(warnings,
                    "'%.100s' is run, but %s%s could also be the bot. To choose, put "
                    "'run: COMMAND' in underboss.txt.",
                    entry->path.data, text_string(&others),
                    count > MOST_NAMED ? " or another file" : "");
    }
    text_free(&others);
}
