/* Each test breaks one invariant in a child process. A test build must abort and name the
 * invariant. Any other build must carry on, which shows that it does not run the checks. */
#include "game/deal.h"
#include "game/play.h"
#include "helpers/test.h"
#include "words/table.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void assert_caught(void (*break_invariant)(Rules *, Position *), const char *invariant) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        static Rules rules;
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        dup2(ends[1], STDERR_FILENO);
        rules_standard(&rules);
        Position position = deal_position(&rules, 0);
        break_invariant(&rules, &position);
        _exit(0);
    }
    close(ends[1]);
    int status = 0;
    char message[1024] = "";
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(read(ends[0], message, sizeof message - 1) >= 0);
    close(ends[0]);
#ifdef UNDERBOSS_ASSERTIONS
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
    assert_contains(message, invariant);
#else
    assert_int_equal(status, 0);
    assert_null(strstr(message, invariant));
#endif
}

static void rob_oneself(Rules *rules, Position *position) {
    play_move(rules, position, MOVE_STEAL + 0);
}

TEST(an_illegal_move_is_caught) {
    assert_caught(rob_oneself, "legal_moves");
}

static void miscount_power(Rules *rules, Position *position) {
    position->mobs[2].power++;
    VALIDATE(position_validate(rules, position));
}

TEST(a_position_that_disagrees_with_itself_is_caught) {
    assert_caught(miscount_power, "mob->power == power");
}

static void pay_only_the_table(Rules *rules, Position *position) {
    Table table;
    table_open(&table, rules, position, 0, (const char *const[]){"Ann", "Bob"});
    table.mobs[1].wealth++;
    table_play(&table, MOVE_REST);
}

TEST(a_table_that_disagrees_with_its_position_is_caught) {
    assert_caught(pay_only_the_table, "wealth == flat->wealth");
}

static void allow_no_weeks(Rules *rules, Position *position) {
    (void)position;
    rules->weeks = 0;
    rules_prepare(rules);
}

TEST(a_rule_number_outside_its_limits_is_caught) {
    assert_caught(allow_no_weeks, "rule->lowest");
}
