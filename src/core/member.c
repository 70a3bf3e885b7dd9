#include "core/laws.h"
#include "core/print.h"
#include "support/utf8.h"

#include <stdlib.h>
#include <underboss/member.h>

unsigned ub_role_power(ub_role role) {
    return is_role(role) ? power_of_role(role) : 0;
}

static void print_role(Text *text, ub_role role) {
    if (is_role(role)) {
        text_add(text, role_name(role));
    } else {
        text_fail(text, UB_BAD_ARGUMENT);
    }
}

ub_status ub_role_debug(ub_role role, char **text) {
    Text built = {0};
    print_role(&built, role);
    return text_finish(&built, text);
}

ub_status ub_member_new(ub_member *member, const char *name, ub_role role, uint8_t age) {
    if (!member || !is_role(role)) {
        return UB_BAD_ARGUMENT;
    }
    ub_status status = utf8_copy(name, &member->name);
    if (status == UB_OK) {
        member->role = role;
        member->age = age;
    }
    return status;
}

void ub_member_free(ub_member *member) {
    if (member) {
        free(member->name);
        *member = (ub_member){0};
    }
}

ub_status ub_member_get_promotion(ub_member *member, bool *promoted) {
    if (!member || !is_role(member->role)) {
        return UB_BAD_ARGUMENT;
    }
    bool can_rise = member->role != UB_UNDERBOSS;
    if (can_rise) {
        member->role = role_of_power(power_of_role(member->role) + 1);
    }
    if (promoted) {
        *promoted = can_rise;
    }
    return UB_OK;
}

ub_status ub_member_clone(const ub_member *member, ub_member *copy) {
    if (!member || member == copy) {
        return UB_BAD_ARGUMENT;
    }
    return ub_member_new(copy, member->name, member->role, member->age);
}

bool ub_member_equal(const ub_member *left, const ub_member *right) {
    return left && right && utf8_equal(left->name, right->name) && left->role == right->role &&
           left->age == right->age;
}

void print_member(Text *text, const ub_member *member) {
    text_add(text, "Member { name: ");
    print_string(text, member->name);
    text_add(text, ", role: ");
    print_role(text, member->role);
    text_addf(text, ", age: %u }", member->age);
}

ub_status ub_member_debug(const ub_member *member, char **text) {
    if (!member) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    print_member(&built, member);
    return text_finish(&built, text);
}
