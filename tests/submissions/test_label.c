/* The names follow Canvas's content_zipper.rb and attachment.rb, and Moodle's downloader.php. */
#include "helpers/test.h"
#include "submissions/label.h"

static void write_label(const char *name, Text *text) {
    static const char *const platforms[] = {"", "Moodle ", "Canvas "};
    Label label = label_read(name, true);
    text_addf(text, "%s|%s%s|%s%s", label.student.text, platforms[label.id.platform],
              label.id.number, label.own_name.text, label.is_late ? "|late" : "");
}

TEST(names_from_canvas) {
    assert_writes("leeann|Canvas 1234|bot.py", write_label, "class/leeann_1234_56789_bot.py");
    assert_writes("leeann|Canvas 7|a_1_2_b.py|late", write_label, "leeann_LATE_7_12_a_1_2_b.py");
    assert_writes("team_a|Canvas 1234|bot.py|late", write_label, "team_a_LATE_1234_56789_bot.py");
    assert_writes("leeann|Canvas 1234|text.html", write_label, "leeann_1234_text.html");
    assert_writes("anon_Ab3xZ|Canvas anon_Ab3xZ|bot.py", write_label, "anon_Ab3xZ_56_bot.py");
    assert_writes("anon_12345|Canvas anon_12345|bot.py|late", write_label,
                  "LATE_anon_12345_56_bot.py");
    assert_writes("1234|Canvas 1234|bot.py|late", write_label, "LATE_1234_56789_bot.py");
}

TEST(names_from_moodle) {
    assert_writes("Ann Lee|Moodle 41|", write_label, "Ann Lee_41_assignsubmission_file/");
    assert_writes("Ann Lee|Moodle 41|my_bot.py", write_label,
                  "Ann Lee_41_assignsubmission_file_my_bot.py");
    assert_writes("Participant 200|Moodle 200|", write_label,
                  "Participant_200_assignsubmission_file_");
}

TEST(names_that_people_give) {
    assert_writes("Ann_late_1_2_x||Ann_late_1_2_x.py", write_label, "Ann_late_1_2_x.py");
    assert_writes("Ann Lee||Ann Lee.tar.gz", write_label, "Ann Lee.tar.gz");
    assert_writes("Team_1_2_final||Team_1_2_final.zip", write_label, "Team_1_2_final.zip");
    assert_writes("ann_2026_01_15||ann_2026_01_15.zip", write_label, "ann_2026_01_15.zip");
    assert_writes("my_bot_1_2_x||my_bot_1_2_x.py", write_label, "my_bot_1_2_x.py");
}

static void write_plain_name(FileName name, Text *text) {
    text_add(text, without_copy_number(name).text);
}

TEST(a_copy_number_is_what_canvas_adds_before_the_extension) {
    static const struct {
        FileName name;
        const char *plain;
    } cases[] = {
        {{"bot-7.py"}, "bot.py"},
        {{"my-bot-0f8fad5b-d9cb-469f-a165-70867728950e.py"}, "my-bot.py"},
        {{"face-12345678-d9cb-469f-a165-70867728950e.py"}, "face.py"},
        {{"work-2.tar.gz"}, "work.tar.gz"},
        {{"layer-1-3.txt"}, "layer-1.txt"},
        {{"Makefile-1"}, "Makefile"},
        {{"net-128.txt"}, "net-128.txt"},
        {{"-1.py"}, "-1.py"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_writes(cases[i].plain, write_plain_name, cases[i].name);
    }
}
