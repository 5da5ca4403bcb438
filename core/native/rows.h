/* Sums of rows of 32 weights. Left to itself, GCC does not put such a loop into vector registers. */
#ifndef CARDNIGHT_ROWS_H
#define CARDNIGHT_ROWS_H

#if defined(__GNUC__) || defined(__clang__)
typedef float Lane __attribute__((vector_size(16), aligned(4), may_alias));
#else
typedef float Lane;
#endif

enum { LANES = 32 * sizeof(float) / sizeof(Lane) };
typedef struct { Lane lanes[LANES]; } RowSum;

static inline void add_row(RowSum *sum, const float *row) {
    const Lane *more = (const Lane *)row;
    for (int i = 0; i < LANES; i++) sum->lanes[i] += more[i];
}

static inline void swap_row(RowSum *sum, const float *out, const float *in) {
    const Lane *less = (const Lane *)out, *more = (const Lane *)in;
    for (int i = 0; i < LANES; i++) sum->lanes[i] += more[i] - less[i];
}

#endif
