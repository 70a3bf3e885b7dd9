#include "system/entropy.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

bool random_deal(uint32_t *deal, Error *error) {
    return getentropy(deal, sizeof *deal) == 0 ||
           fail(error, ERROR_SYSTEM, "cannot pick a random deal: %s", strerror(errno));
}
