/* Rosters, the CSV beneath them, and the names of bots that were given none. */
#include "arena/naming.h"
#include "helpers/test.h"
#include "roster/csv.h"
#include "roster/roster.h"

static Entries entries;

static void clear_entries(void) {
    entries_free(&entries);
    entries.count = 0;
}

static void write_entrants(bool with_commands, Text *text) {
    for (unsigned i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        text_addf(text, "[%s]%s", entry->name.text,
                  with_commands ? text_string(&entry->source) : "");
    }
    clear_entries();
}

static bool enter_roster(Span csv, Error *error) {
    Roster roster = {0};
    bool ok = roster_read(csv, (RosterOptions){0}, &roster, error) &&
              entries_add_roster(&entries, &roster, NULL, error);
    roster_free(&roster);
    return ok;
}

static void assert_roster(const char *csv, const char *expected) {
    assert_accepts(enter_roster, span_of(csv));
    assert_writes(expected, write_entrants, true);
}

static void assert_bad_roster(const char *csv, const char *reason) {
    assert_refuses(reason, enter_roster, span_of(csv));
    clear_entries();
}

TEST(a_roster_reads_the_same_however_it_was_saved) {
    static const char *const forms[] = {
        "Ann,./a 1\nBob,./b",
        "name,command\r\nAnn,./a 1\r\nBob,./b\r\n",
        "name,command\rAnn,./a 1\rBob,./b\r",
        "Ann;./a 1\nBob;./b\n",
        "Ann\t./a 1\nBob\t./b\n",
        "sep=;\nAnn;./a 1\nBob;./b\n",
        "\"Ann\" , \"./a 1\"\n\n,,\n# late entry\n Bob ,./b,,\n",
        "Spring cup\n\nEmail;Command;Display Name\na@x;./a 1;Ann\n;./b;Bob\n",
        "Student,Bot\nAnn,./a 1\nBob,./b\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_roster(forms[i], "[Ann]./a 1[Bob]./b");
    }
}

TEST(quotation_marks_keep_separators_and_can_belong_to_a_command) {
    assert_roster("\"Lee, \"\"Ace\"\"\",./a\n", "[Lee, \"Ace\"]./a");
    assert_roster("Lee, Ann;./a\nRoe, Bob;./b\n", "[Lee, Ann]./a[Roe, Bob]./b");
    assert_roster("Ann,\"my bot\" --fast\n", "[Ann]\"my bot\" --fast");
}

TEST(a_class_has_namesakes_missing_entries_and_names_in_two_parts) {
    assert_roster("Ann,./a\nANN,./b\nBob,\n", "[Ann]./a[ANN #2]./b[Bob]");
    assert_roster("Full name;ID;Command\nAnn Lee;7;./a\nBob\n", "[Ann Lee]./a[Bob]");
    assert_roster("Surname,First_Name,cmd\nLee,Ann,./a\n,Bob,./b\n", "[Ann Lee]./a[Bob]./b");
}

TEST(a_bad_roster_is_refused_with_its_line) {
    assert_bad_roster("name,command\n", "lists no bots");
    assert_bad_roster("Ann,./a\r\n\r\nBob\r\n", "line 3: expected a name and a command");
    assert_bad_roster("Ann,./a\nRoe, Bob,./b\n", "line 2: expected 2 columns, found 3");
    assert_bad_roster("Ann,./a\n\"Bob,./b\n", "line 2: a quotation mark is never closed");
    assert_bad_roster("Ann,./a\nBob,./b > log\n", "needs a shell");
    assert_refuses("save the roster as CSV", enter_roster, ((Span){"PK\3\4\0", 5}));
}

static void write_cell(const char *cell, Text *text) {
    csv_write_text(text, cell);
}

TEST(a_written_cell_is_never_a_formula) {
    assert_writes("\"Lee, \"\"Ace\"\"\"", write_cell, "Lee, \"Ace\"");
    assert_writes("\"\"", write_cell, "");
    assert_writes("\"a=1\"", write_cell, "a=1");
    assert_writes("\"'=1\"", write_cell, "=1");
    assert_writes("\"' +1\"", write_cell, " +1");
    assert_writes("\"'-1\"", write_cell, "-1");
    assert_writes("\"'@A1\"", write_cell, "@A1");
}

static void assert_names(const char *first, const char *second, const char *expected) {
    assert_accepts(entries_add_command, &entries, NULL, first);
    assert_accepts(entries_add_command, &entries, NULL, second);
    name_entries(&entries);
    assert_writes(expected, write_entrants, false);
}

TEST(a_bot_is_named_by_as_little_as_tells_it_apart) {
    assert_names("python3 -u bots/ann.py 0.5", "computer:2", "[ann.py][computer:2]");
    assert_names("./bot --depth 1", "./bot --depth 2", "[bot --depth 1][bot --depth 2]");
    assert_names("python3 x/ann/bot.py", "python3 x/bob/bot.py", "[ann/bot.py][bob/bot.py]");
    assert_names("ann/Bot", "bob/bot", "[ann/Bot][bob/bot]");
    assert_names("computer:1", "computer:1", "[computer:1][computer:1 #2]");
    assert_names("ann/build/bot", "bob/build/bot", "[ann/build/bot][bob/build/bot]");
    assert_names("java -cp a/out Bot", "java -cp b/out Bot",
                 "[java -cp a/out Bot][java -cp b/out Bot]");
}
