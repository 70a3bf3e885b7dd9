/* Which submission each row of a roster gets. The rosters follow Canvas's gradebook_exporter.rb and
 * Moodle's grading worksheet. */
#include "helpers/test.h"
#include "roster/matching.h"

#define CANVAS_HEADER "Student,ID,SIS User ID,SIS Login ID,Section\n"
#define ANN_1001 "leeann_1001_500_bot.py"
#define ANN_1009 "leeann_1009_501_bot.py"

static Submissions submissions;
static const char *name_column;

/* `files` has a line for each. The result is "NAME=FILE" for each row, or else the error. */
static void write_matches(const char *csv, const char *files, Text *text) {
    Error error;
    for (Span rest = span_of(files); rest.length > 0; submissions.listed++) {
        Span line = span_next_line(&rest);
        char *path = strndup(line.start, line.length);
        assert_true(submissions_add(&submissions, path, &error));
        free(path);
    }
    Roster roster = {0};
    int found[MAX_ROSTER_ROWS];
    bool ok = roster_read(span_of(csv), (RosterOptions){true, name_column}, &roster, &error) &&
              match_submissions(&roster, &submissions, found, text, &error);
    for (size_t i = 0; ok && i < roster.count; i++) {
        text_addf(text, "[%s=%s]", roster.rows[i].name.text,
                  found[i] == NOBODY ? "" : submission_path(&submissions.items[found[i]]));
    }
    text_add(text, ok ? "" : error.message);
    roster_free(&roster);
    submissions_free(&submissions);
}

static void assert_mentions(const char *expected, const char *csv, const char *files) {
    Text text = {0};
    write_matches(csv, files, &text);
    assert_contains(text.data, expected);
    text_free(&text);
}

TEST(the_number_in_a_canvas_gradebook_decides) {
    const char *one = CANVAS_HEADER "\"Lee, Ann\",1009,,al9,A\n";
    assert_mentions("1001 is taken to be someone else's.\n[Lee, Ann=]", one, ANN_1001);
    assert_writes("[Lee, Ann=" ANN_1009 "]", write_matches, one, ANN_1001 "\n" ANN_1009);
    assert_writes("[Lee, Ann=][Lee, Ann=" ANN_1001 "]", write_matches,
                  CANVAS_HEADER "\"Lee, Ann\",1009,,al9,A\n\"Lee, Ann\",1001,,al1,A\n", ANN_1001);
    assert_mentions("names differ: Roe, Ann and leeann (1001).\n[Roe, Ann=" ANN_1001 "]",
                    CANVAS_HEADER "\"Roe, Ann\",1001,,ar,A\n", ANN_1001);
}

TEST(the_number_in_a_moodle_worksheet_decides) {
    const char *csv = "Identifier,Full name,Grade\nParticipant 100,Ann Lee,\n";
    assert_mentions("else's.\n[Ann Lee=]", csv, "Ann Lee_200_assignsubmission_file_");
    assert_mentions("[Ann Lee=Ann Roe_100_", csv, "Ann Roe_100_assignsubmission_file_");
    assert_writes("[Participant 7=Participant_7_assignsubmission_file][Participant 8=]",
                  write_matches, "Identifier,Status,Grade\nParticipant 7,,\nParticipant 8,,\n",
                  "Participant_7_assignsubmission_file");
}

TEST(a_schools_own_number_can_break_a_tie_but_has_no_veto) {
    assert_writes("[Ann Lee=" ANN_1001 "]", write_matches, "Name,ID\nAnn Lee,77\n", ANN_1001);
    assert_mentions("[Ann Lee=Ann", "Name,Identifier\nAnn Lee,S77\n",
                    "Ann Lee_2_assignsubmission_");
    assert_writes("[Ann Lee=][Ann Lee=" ANN_1001 "]", write_matches,
                  "Name,ID\nAnn Lee,77\nAnn Lee,1001\n", ANN_1001);
    assert_writes("[Ann Lee=41.zip][Bob Poe=]", write_matches,
                  "Name,ID,Essay\nAnn Lee,41,50\nBob Poe,42,41\n", "41.zip");
}

TEST(any_doubt_is_an_error) {
    assert_mentions("line 3: it is not clear", "Name,ID\nAnn Lee,7\nAnn Lee,8\n", ANN_1001);
    assert_mentions("not clear", "Name,Points\nAnn Lee,1001\n", ANN_1001 "\n" ANN_1009);
    const char *ann = CANVAS_HEADER "\"Lee, Ann\",1001,,al,A\n";
    assert_mentions("not clear", ann, ANN_1001 "\nAnn Lee.py");
    assert_mentions("anonymous", ann, "anon_Ab3xZ_500_bot.py");
    assert_mentions(
        "'Reds' handed in as a group",
        "Identifier,Full name,Group\nParticipant 3,Ann Lee,Blues\nParticipant 4,Cy,Reds\n",
        "Reds_3_assignsubmission_file");
}

TEST(canvas_has_two_rows_of_its_own_and_many_columns) {
    static const char *const starts[] = {"LastName,FirstName,ID,SIS Login ID", ",,,",
                                         "    Points Possible,,,", "Lee,Ann,1001,al"};
    static const char *const cells[] = {",Quiz (1)", ",Manual Posting", ",10.00", ",7.50"};
    Text csv = {0};
    for (size_t row = 0; row < COUNT_OF(starts); row++) {
        text_add(&csv, starts[row]);
        for (unsigned column = 4; column < MAX_COLUMNS; column++) {
            text_add(&csv, cells[row]);
        }
        text_add(&csv, "\n");
    }
    assert_writes("[Ann Lee=" ANN_1001 "]", write_matches, csv.data, ANN_1001);
    text_free(&csv);
    assert_writes("[Lee, Ann=" ANN_1001 "]", write_matches,
                  "Quiz,ID,Student\nManual Posting,,\n10,,Points Possible\n7,1001,\"Lee, Ann\"\n",
                  ANN_1001);
}

TEST(a_class_list_with_unknown_headings_is_never_taken_for_commands) {
    const char *german = "Vorname;Nachname\nAnn;Lee\n";
    assert_mentions("line 1: which column holds", german, ANN_1001);
    assert_mentions("--name-column", "Ann,Lee\n", ANN_1001);
    assert_mentions("line 2: which column holds", "Level,computer:2\nAnn,true\n", ANN_1001);
    assert_writes("[Level=][Mine=]", write_matches, "Level,computer:2\nMine,/bin/sh x\n", ANN_1001);
    name_column = "vorname, NACHNAME";
    assert_writes("[Ann Lee=" ANN_1001 "]", write_matches, german, ANN_1001);
    assert_writes("[Ann Lee=" ANN_1001 "]", write_matches, "Vorname,Nachname\nAnn,Lee\n", ANN_1001);
    name_column = "eleve";
    assert_writes("[Ann Lee=" ANN_1001 "]", write_matches, "Classe,Élève\n3b,Ann Lee\n", ANN_1001);
    assert_mentions("no header has the column 'eleve'", german, ANN_1001);
    name_column = NULL;
}

TEST(a_plain_file_may_have_the_name_and_the_number) {
    assert_writes("[Ann Lee=41_lee_ann.zip][Ann Lee=Ann Lee (42).py]", write_matches,
                  "Name,ID\nAnn Lee,41\nAnn Lee,42\n", "Ann Lee (42).py\n41_lee_ann.zip");
}

TEST(a_login_is_stronger_than_any_other_cell) {
    assert_writes("[Ann Lee=][Bob Poe=bpoe.py]", write_matches,
                  "name,login,Partner login\nAnn Lee,alee,bpoe\nBob Poe,bpoe,alee\n", "bpoe.py");
}

TEST(german_lists_and_worksheets_are_read) {
    assert_writes("[Zoë Müller=mueller_zoe.py]", write_matches, "Name;Vorname\nMüller;Zoë\n",
                  "mueller_zoe.py");
    assert_mentions("200 is taken to be someone else's.\n[Anna Meier=]",
                    "ID,Vollständiger Name\nTeilnehmer/in100,Anna Meier\n",
                    "Anna Meier_200_assignsubmission_file");
    assert_writes("[Teilnehmer/in7=Teilnehmer_in_7_assignsubmission_file]", write_matches,
                  "ID,Status\nTeilnehmer/in7,ok\n", "Teilnehmer_in_7_assignsubmission_file");
}

TEST(the_test_student_of_canvas_is_no_student) {
    assert_writes("[Lee, Ann=" ANN_1001 "]", write_matches,
                  CANVAS_HEADER "\"Lee, Ann\",1001,,al,A\n\"Student, Test\",9,,f00d,A\n", ANN_1001);
}
