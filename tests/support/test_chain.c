#include "helpers/test.h"
#include "support/chain.h"

TEST(items_keep_their_order_whichever_is_removed) {
    for (int removed = 0; removed < 3; removed++) {
        Chain chain = {0};
        Link links[4];
        chain_append(&chain, &links[1], &links[1]);
        chain_prepend(&chain, &links[0], &links[0]);
        chain_append(&chain, &links[2], &links[2]);
        assert_ptr_equal(link_next(&links[0]), &links[1]);
        link_remove(&links[removed]);
        chain_append(&chain, &links[3], &links[3]);
        for (int i = 0; i < 4; i++) {
            assert_ptr_equal(i == removed ? &links[i] : chain_take_first(&chain), &links[i]);
        }
        assert_null(chain_take_first(&chain));
        assert_null(chain.last);
    }
}
