/* What each command does. */
#pragma once

#include "cli/args.h"

CommandFunction run_play, run_rules, run_position, run_perft, run_engine, run_review, run_train;
CommandFunction run_hint, run_puzzle, run_record;
CommandFunction run_manual, run_completions, run_backup, run_restore;
CommandFunction run_serve, run_page, run_simulate, run_scenario_new, run_scenario_check,
    run_scenario_keys;
CommandFunction run_arena_run, run_arena_report, run_arena_check, run_arena_games, run_arena_show,
    run_arena_export, run_arena_review, run_arena_feedback, run_arena_copy;
CommandFunction run_course_new, run_course_links, run_course_serve, run_course_status,
    run_course_deadline, run_course_grades, run_course_add, run_course_run, run_course_recheck,
    run_course_enrol, run_course_drop, run_course_set, run_course_export, run_course_backup;
CommandFunction run_match_new, run_match_score, run_match_show, run_match_list, run_match_delete,
    run_match_export, run_match_import;
