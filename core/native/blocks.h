/* Arithmetic on blocks of 16 weights. Left to itself, GCC does not put such loops into vector registers. */
#ifndef CARDNIGHT_BLOCKS_H
#define CARDNIGHT_BLOCKS_H

#if defined(__GNUC__) || defined(__clang__)
#if defined(__AVX512F__) /* The wider lanes serve a build for one's own processor, to train with. */
#define LANE_BYTES 64
#elif defined(__AVX2__)
#define LANE_BYTES 32
#else
#define LANE_BYTES 16
#endif
typedef float Lane __attribute__((vector_size(LANE_BYTES), aligned(4), may_alias));
typedef int LaneMask __attribute__((vector_size(LANE_BYTES)));
#define WHERE_POSITIVE(test, value) ((Lane)((LaneMask)(value) & ((test) > 0)))
#define EACH_LANE _Pragma("GCC unroll 4") for (int i = 0; i < LANES; i++)
#else
typedef float Lane;
#define WHERE_POSITIVE(test, value) ((test) > 0 ? (value) : 0)
#define EACH_LANE for (int i = 0; i < LANES; i++)
#endif

enum { BLOCK = 16, LANES = BLOCK * sizeof(float) / sizeof(Lane) };
typedef struct { Lane lanes[LANES]; } Block;

static inline void clear_block(Block *sum) {
    const Lane zero = {0};
    EACH_LANE sum->lanes[i] = zero;
}

static inline void add_block(Block *sum, const Block *more) {
    EACH_LANE sum->lanes[i] += more->lanes[i];
}

static inline void swap_block(Block *sum, const Block *less, const Block *more) {
    EACH_LANE sum->lanes[i] += more->lanes[i] - less->lanes[i];
}

static inline void add_scaled(Block *sum, const Block *more, float scale) {
    EACH_LANE sum->lanes[i] += more->lanes[i] * scale;
}

static inline void add_product(Block *sum, const Block *first, const Block *second) {
    EACH_LANE sum->lanes[i] += first->lanes[i] * second->lanes[i];
}

static inline void add_where_positive(Block *sum, const Block *test, const Block *more) {
    EACH_LANE sum->lanes[i] += WHERE_POSITIVE(test->lanes[i], more->lanes[i]);
}

static inline void add_rectified(Block *sum, const Block *more) {
    add_where_positive(sum, more, more);
}

static inline float total_of(const Block *block) {
    const float *at = (const float *)block;
    float sums[4];
    for (int i = 0; i < 4; i++) sums[i] = at[i] + at[i + 4] + (at[i + 8] + at[i + 12]);
    return sums[0] + sums[2] + (sums[1] + sums[3]);
}

#endif
