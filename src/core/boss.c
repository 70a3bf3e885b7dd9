#include "core/print.h"
#include "support/utf8.h"

#include <stdlib.h>
#include <underboss/boss.h>

ub_status ub_boss_new(ub_boss *boss, const char *name, uint8_t age) {
    if (!boss) {
        return UB_BAD_ARGUMENT;
    }
    ub_status status = utf8_copy(name, &boss->name);
    if (status == UB_OK) {
        boss->age = age;
    }
    return status;
}

void ub_boss_free(ub_boss *boss) {
    if (boss) {
        free(boss->name);
        *boss = (ub_boss){0};
    }
}

ub_status ub_boss_clone(const ub_boss *boss, ub_boss *copy) {
    if (!boss || boss == copy) {
        return UB_BAD_ARGUMENT;
    }
    return ub_boss_new(copy, boss->name, boss->age);
}

bool ub_boss_equal(const ub_boss *left, const ub_boss *right) {
    return left && right && utf8_equal(left->name, right->name) && left->age == right->age;
}

void print_boss(Text *text, const ub_boss *boss) {
    text_add(text, "Boss { name: ");
    print_string(text, boss->name);
    text_addf(text, ", age: %u }", boss->age);
}

ub_status ub_boss_debug(const ub_boss *boss, char **text) {
    if (!boss) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    print_boss(&built, boss);
    return text_finish(&built, text);
}
