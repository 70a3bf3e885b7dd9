#include "engine/forward.h"

#include "support/speed.h"

#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#ifdef __wasm_simd128__
/* Written with intrinsics, because clang does not generate WebAssembly's dot product from a
 * loop. */
HOT_INLINE int output_of(const int16_t hidden[HIDDEN_UNITS], const Row *weights) {
    v128_t sums = wasm_i32x4_splat(0);
    _Pragma("unroll") for (unsigned unit = 0; unit < HIDDEN_UNITS; unit += 8) {
        v128_t active = wasm_i16x8_max(wasm_v128_load(hidden + unit), wasm_i16x8_splat(0));
        sums = wasm_i32x4_add(sums,
                              wasm_i32x4_dot_i16x8(active, wasm_v128_load(weights->units + unit)));
    }
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 1, 0, 3, 2));
    return wasm_i32x4_extract_lane(sums, 0);
}
#else
HOT_INLINE int output_of(const int16_t hidden[HIDDEN_UNITS], const Row *weights) {
    uint32_t sum = 0;
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        int16_t active = (int16_t)(hidden[unit] > 0 ? hidden[unit] : 0);
        sum += (uint32_t)(active * weights->units[unit]);
    }
    return (int32_t)sum;
}
#endif

int forward_portable(const Row *rows, const Row *output, const Inputs *inputs) {
    int16_t hidden[HIDDEN_UNITS];
    for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
        int sum = 0;
        for (unsigned i = 0; i < inputs->flag_count; i++) {
            sum += rows[inputs->flags[i]].units[unit];
        }
        for (unsigned i = 0; i < inputs->amount_count; i++) {
            sum += rows[inputs->amount_rows[i]].units[unit] * inputs->amounts[i];
        }
        hidden[unit] = (int16_t)sum;
    }
    return output_of(hidden, output);
}

/* How many vectors of sums one pass keeps in registers. Browsers run the code fastest with few. */
#ifdef __wasm_simd128__
enum { MOST_SUMS = 4 };
#else
enum { MOST_SUMS = 12 };
#endif
_Static_assert(sizeof(Row) / 16 % MOST_SUMS == 0, "the passes must cover a row");

/* A loop over `v`, unrolled early so that the sums live in registers. */
#define EACH_VECTOR _Pragma("GCC unroll 32") for (unsigned v = 0; v < VECTORS; v++)

/* Defines a function that computes the hidden layer with vectors of `bytes` bytes. The compiler
 * turns the 16-byte version into SSE2, NEON or WebAssembly SIMD. */
#define DEFINE_HIDDEN_LAYER(name, bytes)                                                           \
    HOT_INLINE void name(const Row *rows, const Inputs *inputs, int16_t *hidden) {                 \
        typedef uint16_t Lanes __attribute__((vector_size(bytes), may_alias));                     \
        enum { ALL = sizeof(Row) / (bytes), VECTORS = ALL > MOST_SUMS ? MOST_SUMS : ALL };         \
        for (unsigned first = 0; first < ALL; first += VECTORS) {                                  \
            Lanes sums[VECTORS];                                                                   \
            EACH_VECTOR {                                                                          \
                sums[v] = (Lanes){0};                                                              \
            }                                                                                      \
            for (unsigned i = 0; i < inputs->flag_count; i++) {                                    \
                const Lanes *row = (const Lanes *)&rows[inputs->flags[i]] + first;                 \
                EACH_VECTOR {                                                                      \
                    sums[v] += row[v];                                                             \
                }                                                                                  \
            }                                                                                      \
            for (unsigned i = 0; i < inputs->amount_count; i++) {                                  \
                const Lanes *row = (const Lanes *)&rows[inputs->amount_rows[i]] + first;           \
                EACH_VECTOR {                                                                      \
                    sums[v] += row[v] * (uint16_t)inputs->amounts[i];                              \
                }                                                                                  \
            }                                                                                      \
            EACH_VECTOR {                                                                          \
                ((Lanes *)hidden)[first + v] = sums[v];                                            \
            }                                                                                      \
        }                                                                                          \
    }

DEFINE_HIDDEN_LAYER(hidden_layer_narrow, 16)

int forward_vectors(const Row *rows, const Row *output, const Inputs *inputs) {
    Row hidden;
    hidden_layer_narrow(rows, inputs, hidden.units);
    return output_of(hidden.units, output);
}

/* Rows to add to the hidden layer, each times an amount. */
typedef struct {
    uint16_t rows[2 * (MAX_FLAGS + MAX_AMOUNTS) + 1];
    uint16_t amounts[2 * (MAX_FLAGS + MAX_AMOUNTS) + 1];
    unsigned count;
} Changes;

/* Always writes the entry, and keeps it only if `amount` is not 0. That avoids an unpredictable
 * branch. */
HOT_INLINE void add_change(Changes *changes, uint16_t row, int amount) {
    changes->rows[changes->count] = row;
    changes->amounts[changes->count] = (uint16_t)amount;
    changes->count += amount != 0;
}

typedef uint16_t Eight __attribute__((vector_size(16), may_alias, aligned(2)));

/* Compares two lists of INPUT_LIST_LENGTH 16-bit numbers, eight at a time. The result has a bit for
 * each of the first `count` places where they differ. */
HOT_INLINE uint64_t differences(const void *left, const void *right, unsigned count) {
    typedef uint64_t Halves __attribute__((vector_size(16)));
    uint64_t bits = 0;
    for (unsigned i = 0; i < INPUT_LIST_LENGTH / 8; i++) {
        Eight differs = (Eight)(((const Eight *)left)[i] != ((const Eight *)right)[i]);
        Halves halves = (Halves)(differs & (Eight){1, 2, 4, 8, 16, 32, 64, 128});
        /* The top 16 bits of this product are the sum of its four 16-bit parts. */
        bits |= ((halves[0] | halves[1]) * 0x0001000100010001U >> 48) << 8 * i;
    }
    return bits & ((UINT64_C(1) << count) - 1);
}

/* Inputs come in a fixed order, so those that stay the same are mostly at the same index. */
HOT_INLINE void find_changed_flags(const Inputs *before, const Inputs *after, Changes *changes) {
    unsigned shared = at_most(before->flag_count, after->flag_count);
    for (uint64_t bits = differences(before->flags, after->flags, shared); bits; bits &= bits - 1) {
        int i = __builtin_ctzll(bits);
        add_change(changes, before->flags[i], -1);
        add_change(changes, after->flags[i], 1);
    }
    for (unsigned i = shared; i < before->flag_count; i++) {
        add_change(changes, before->flags[i], -1);
    }
    for (unsigned i = shared; i < after->flag_count; i++) {
        add_change(changes, after->flags[i], 1);
    }
}

HOT_INLINE void find_changed_amounts(const Inputs *before, const Inputs *after, Changes *changes) {
    unsigned shared = at_most(before->amount_count, after->amount_count);
    uint64_t bits = differences(before->amount_rows, after->amount_rows, shared) |
                    differences(before->amounts, after->amounts, shared);
    for (; bits; bits &= bits - 1) {
        int i = __builtin_ctzll(bits);
        int kept = before->amount_rows[i] == after->amount_rows[i] ? before->amounts[i] : 0;
        add_change(changes, before->amount_rows[i], kept - before->amounts[i]);
        add_change(changes, after->amount_rows[i], after->amounts[i] - kept);
    }
    for (unsigned i = shared; i < before->amount_count; i++) {
        add_change(changes, before->amount_rows[i], -before->amounts[i]);
    }
    for (unsigned i = shared; i < after->amount_count; i++) {
        add_change(changes, after->amount_rows[i], after->amounts[i]);
    }
}

int forward_by_changes(const Row *rows, const Row *output, const Inputs *inputs, LastPass *last) {
    enum { ALL = sizeof(Row) / sizeof(Eight), VECTORS = 8 };
    Changes changes;
    changes.count = 0;
    find_changed_flags(&last->inputs, inputs, &changes);
    find_changed_amounts(&last->inputs, inputs, &changes);
    QUICK_COPY(&last->inputs, inputs);
    for (unsigned first = 0; first < ALL; first += VECTORS) {
        Eight *hidden = (Eight *)last->hidden + first;
        Eight sums[VECTORS];
        EACH_VECTOR {
            sums[v] = hidden[v];
        }
        for (unsigned i = 0; i < changes.count; i++) {
            const Eight *row = (const Eight *)&rows[changes.rows[i]] + first;
            EACH_VECTOR {
                sums[v] += row[v] * changes.amounts[i];
            }
        }
        EACH_VECTOR {
            hidden[v] = sums[v];
        }
    }
    return output_of(last->hidden, output);
}

/* On Windows, gcc does not align the stack for wide vectors. */
#if defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define HAS_WIDE_VECTORS
#include <cpuid.h>

/* The groups of registers that each instruction set uses, as bits of the register XCR0. */
enum { AVX_REGISTERS = 0x06, AVX512_REGISTERS = 0xE6 };

/* Whether the processor has a feature, and the system saves its registers when it switches threads.
 * This is __builtin_cpu_supports, which the compiler of the Python wheels (zig) cannot link. */
static bool can_use(unsigned feature, unsigned registers) {
    unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !(ecx & bit_OSXSAVE)) {
        return false;
    }
    __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    return (eax & registers) == registers && __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) &&
           (ebx & feature);
}

DEFINE_HIDDEN_LAYER(hidden_layer_wide, 32)

__attribute__((target("avx2"))) static int forward_avx2(const Row *rows, const Row *output,
                                                        const Inputs *inputs) {
    Row hidden;
    hidden_layer_wide(rows, inputs, hidden.units);
    return output_of(hidden.units, output);
}

DEFINE_HIDDEN_LAYER(hidden_layer_widest, 64)

__attribute__((target("avx512bw"))) static int forward_avx512(const Row *rows, const Row *output,
                                                              const Inputs *inputs) {
    Row hidden;
    hidden_layer_widest(rows, inputs, hidden.units);
    return output_of(hidden.units, output);
}
#endif

Forward *fastest_forward(void) {
#ifdef HAS_WIDE_VECTORS
    if (can_use(bit_AVX512BW, AVX512_REGISTERS)) {
        return forward_avx512;
    }
    if (can_use(bit_AVX2, AVX_REGISTERS)) {
        return forward_avx2;
    }
#endif
    return forward_vectors;
}
