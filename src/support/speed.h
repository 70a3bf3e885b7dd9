/* Compiler hints for the few functions in which search and perft spend their time. */
#pragma once

#include <limits.h> /* Tells whether the C library is glibc. */

#define HOT_INLINE static inline __attribute__((always_inline))

#define RARELY(condition) __builtin_expect_with_probability((condition), 1, 0.001)

/* Copies a struct whose size is a multiple of 16. In WebAssembly, an assignment becomes a call into
 * the browser, which takes longer than the rest of a move. */
#ifdef __wasm_simd128__
#define QUICK_COPY(to, from)                                                                       \
    do {                                                                                           \
        typedef char Piece __attribute__((vector_size(16), may_alias, aligned(1)));                \
        _Static_assert(sizeof *(to) % sizeof(Piece) == 0, "it is copied in whole pieces");         \
        _Pragma("unroll") for (unsigned piece = 0; piece < sizeof *(to) / sizeof(Piece);           \
                               piece++) {                                                          \
            ((volatile Piece *)(to))[piece] = ((const Piece *)(from))[piece];                      \
        }                                                                                          \
    } while (0)
#else
#define QUICK_COPY(to, from) (*(to) = *(from))
#endif

/* These compile a function once for each listed level of x86-64, and the dynamic loader picks the
 * best that the processor supports. They are off under sanitizers, whose runtime has not started
 * when the loader picks. */
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 &&                                 \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define FOR_EACH_CPU __attribute__((target_clones("arch=x86-64-v3", "default")))
#define FOR_WIDEST_VECTORS                                                                         \
    __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define FOR_EACH_CPU
#define FOR_WIDEST_VECTORS
#endif
