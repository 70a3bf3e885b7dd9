/* A packed submission must give the same bot as the files that it was made from. */
#include "helpers/test.h"
#include "submissions/builder.h"
#include "system/file.h"
#include "system/tree.h"

#include <locale.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#define BOT "import sys  # ugiok\r\n"

/* A fresh working folder, with the submissions in "class". */
typedef struct {
    char folder[32];
    Submissions submissions;
    Builder builder;
} Class;

static void put(const char *path, const char *contents) {
    Text text = {0};
    text_add(&text, contents);
    assert_true(file_make_parents(path));
    assert_accepts(file_replace, path, &text);
    text_free(&text);
}

static Class *class_new(void) {
    Class *class = calloc(1, sizeof *class);
    JOIN_INTO(class->folder, "/tmp/underboss-test-XXXXXX");
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    assert_non_null(mkdtemp(class->folder));
    assert_int_equal(chdir(class->folder), 0);
    assert_accepts(builder_open, &class->builder, "builds", &class->submissions, false);
    return class;
}

static Submission *first_submission(Class *class) {
    Text notes = {0};
    submissions_free(&class->submissions);
    assert_accepts(submissions_list, &class->submissions, "class", &notes);
    text_free(&notes);
    return &class->submissions.items[0];
}

static void class_free(Class *class) {
    builder_close(&class->builder);
    submissions_free(&class->submissions);
    tree_remove(class->folder);
    free(class);
}

static Fingerprint pack(Class *class, const Submission *submission) {
    Text zip = {0};
    Text warnings = {0};
    assert_accepts(builder_pack, &class->builder, submission, &zip, &warnings);
    assert_accepts(file_replace, "packed.zip", &zip);
    text_free(&zip);
    text_free(&warnings);
    return fingerprint_file("packed.zip");
}

static const Submission *packed_submission(Class *class) {
    assert_accepts(submissions_add, &class->submissions, "packed.zip");
    return &class->submissions.items[class->submissions.count - 1];
}

static bool write_entry(void *text, TreeEntry *entry, Error *error) {
    text_addf(text, "\n%s%s=", entry->inside, entry->status.st_mode & S_IXUSR ? "*" : "");
    return S_ISDIR(entry->status.st_mode) || file_read(entry->path, 1 << 10, text, error);
}

/* Its command and then its files, with a star after each that can be run. */
static void write_bot(Class *class, const Submission *submission, Text *text) {
    Build build = {0};
    BuildKey key = {(unsigned)(submission - class->submissions.items), ""};
    assert_accepts(builder_prepare, &class->builder, submission, key, true, &build);
    assert_string_equal(build.fault.words, "");
    text_add(text, text_string(&build.recipe.run));
    assert_accepts(tree_walk, build.folder.data, write_entry, text);
    build_free(&build);
}

static void assert_both_give(const char *bot, Class *class) {
    const Submission *original = first_submission(class);
    Fingerprint once = pack(class, original);
    const Submission *packed = packed_submission(class);
    assert_writes(bot, write_bot, class, original);
    assert_writes(bot, write_bot, class, packed);
    Fingerprint twice = pack(class, packed);
    assert_string_equal(once.digits, twice.digits);
}

TEST(a_folder_keeps_its_modes_names_and_empty_folders) {
    Class *class = class_new();
    put("class/ann/mine/bot.py", BOT);
    put("class/ann/mine/données/tool", "binary");
    put("class/ann/mine/.git/HEAD", "");
    assert_int_equal(chmod("class/ann/mine/données/tool", 0700), 0);
    assert_int_equal(mkdir("class/ann/mine/logs", 0700), 0);
    assert_both_give("python3 'bot.py'\nbot.py=import sys  # ugiok\n\ndonnées*="
                     "\ndonnées/tool*=binary\nlogs*=",
                     class);
    class_free(class);
}

TEST(numbered_copies_are_there_but_are_no_sources) {
    Class *class = class_new();
    put("class/ann_101_501_play.py", "old");
    put("class/ann_LATE_101_502_play-1.py", "ugiok");
    put("class/ann_101_503_layer-1.txt", "1");
    put("class/ann_101_504_layer-2.txt", "2");
    assert_both_give("python3 'play.py'\nlayer-1.txt=1\nlayer-2.txt=2\nlayer.txt=2"
                     "\nplay-1.py=ugiok\nplay.py=ugiok",
                     class);
    assert_true(class->submissions.items[0].is_late);
    assert_false(class->submissions.items[1].is_late);
    class_free(class);
}

TEST(a_change_to_a_numbered_copy_alone_makes_a_new_build) {
    Class *class = class_new();
    put("class/ann_101_501_bot.py", "");
    put("class/ann_101_503_layer-2.txt", "");
    for (const char *const *layer = (const char *[]){"old", "new", NULL}; *layer; layer++) {
        Text bot = {0};
        put("class/ann_101_502_layer-1.txt", *layer);
        pack(class, first_submission(class));
        write_bot(class, packed_submission(class), &bot);
        assert_contains(bot.data, *layer);
        text_free(&bot);
    }
    class_free(class);
}

TEST(a_command_from_the_roster_travels_with_its_folders) {
    Class *class = class_new();
    put("class/ann/mine/a.py", "");
    Submission *original = first_submission(class);
    text_add(&original->run, "python3 \\\nmine/a.py\n-v");
    pack(class, original);
    assert_writes("python3 mine/a.py -v\nmine*=\nmine/a.py="
                  "\nunderboss.txt=run: python3 mine/a.py -v\n",
                  write_bot, class, packed_submission(class));
    class_free(class);
}

TEST(the_bytes_depend_on_the_files_alone) {
    Class *class = class_new();
    put("class/ann/b.txt", "b");
    put("class/ann/a.py", BOT);
    Fingerprint folder = pack(class, first_submission(class));
    tree_remove("class");
    put("class/bob_102_501_a.py", BOT);
    put("class/bob_102_502_b.txt", "b");
    assert_int_equal(utime("class/bob_102_501_a.py", &(struct utimbuf){1, 1}), 0);
    setenv("TZ", "EAST-11", 1);
    tzset();
    Fingerprint canvas = pack(class, first_submission(class));
    assert_string_equal(folder.digits, canvas.digits);
    put("class/bob_102_502_b.txt", "c");
    Fingerprint changed = pack(class, first_submission(class));
    assert_string_not_equal(folder.digits, changed.digits);
    class_free(class);
}

TEST(what_cannot_be_unpacked_is_refused_and_a_choice_is_warned_of) {
    Class *class = class_new();
    Text zip = {0};
    Text warnings = {0};
    put("class/ann_101_501_bot.py", "old");
    put("class/ann_101_502_bot-1.py", "new");
    put("class/ann_101_503_work.zip", "hello");
    assert_refuses("the archive cannot be read", builder_pack, &class->builder,
                   first_submission(class), &zip, &warnings);
    assert_contains(text_string(&warnings), "'bot.py' was handed in more than once");
    text_free(&warnings);
    class_free(class);
}
