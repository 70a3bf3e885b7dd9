#include "helpers/test.h"
#include "sandbox/command.h"

static void write_words(const char *line, Text *text) {
    Words words = {0};
    assert_accepts(words_split, &words, line);
    for (char **word = words.words; *word; word++) {
        text_addf(text, "[%s]", *word);
    }
}

TEST(a_command_splits_as_in_a_shell) {
    assert_writes("[a][b][c]", write_words, "  a \t b c ");
    assert_writes("[my bot][my bot][my bot]", write_words, "'my bot' \"my bot\" my\\ bot");
    assert_writes("[a][][bcd]", write_words, "a '' b'c'\"d\"");
    assert_writes("[it's][\"][\\n][\\\\]", write_words, "\"it's\" \"\\\"\" \"\\n\" '\\\\'");
    assert_writes("[sh][-c][a | b]", write_words, "sh -c 'a | b'");
}

TEST(nothing_is_expanded) {
    assert_writes("[$HOME][*][~]", write_words, "$HOME * ~");
}

TEST(a_command_that_needs_a_shell_or_is_unfinished_is_refused) {
    assert_refuses("'|', which needs a shell", words_split, &(Words){0}, "a | b");
    assert_refuses("'&', which needs a shell", words_split, &(Words){0}, "cd x&&./b");
    assert_refuses("' that is never closed", words_split, &(Words){0}, "a 'b");
    assert_refuses("no-break space", words_split, &(Words){0}, "node\u00A0bot.js");
    assert_refuses("empty", words_split, &(Words){0}, " ");
}

TEST(a_command_has_limits) {
    Text line = {0};
    for (unsigned i = 0; i < MAX_WORDS; i++) {
        text_add(&line, "a ");
    }
    assert_accepts(words_split, &(Words){0}, line.data);
    text_add(&line, "a");
    assert_refuses("too many words", words_split, &(Words){0}, line.data);
    text_add_repeated(&line, 'a', MAX_COMMAND_BYTES);
    assert_refuses("too long", words_split, &(Words){0}, line.data);
    text_free(&line);
}

TEST(a_backslash_continues_a_line_except_in_single_quotes) {
    assert_writes("[a][b][cd][ef]", write_words, "a \\\n  b c\\\nd \"e\\\r\nf\" \\\n");
    assert_writes("[a\\\nb][c\\][d]", write_words, "'a\\\nb' c\\\\\nd");
    assert_writes("[it's][ab]", write_words, "it\\'s a\\\nb");
    assert_refuses("empty", words_split, &(Words){0}, "\\\n");
}
